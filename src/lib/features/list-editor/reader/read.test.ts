import { describe, expect, it } from 'vitest';
import { readFile, readText, shown } from '../../../../../tests/support/listReading.ts';
import { choose } from '../choosing.ts';
import type { Choices } from './read.ts';

const rowsOf = (text: string, choices?: Choices) => shown(readText(text, choices));

describe('words alone', () => {
  it.each([
    'cat\rdog\rsea lion\rhen',
    '\tcat\n\n dog \n\nsea  lion\n\n\then\t',
    'cat; dog; sea lion; hen;',
    'cat,dog,sea lion,hen',
    'cat, dog, sea lion, and hen.',
    'cat, dog, sea lion\nhen',
    'cat,\ndog,\nsea lion,\nhen',
    'cat\tdog\tsea lion\then',
    '"cat"\n"dog"\n"sea lion"\n"hen"',
    '1) cat\n2) dog\n3) sea lion\n4) hen',
    '(1) cat\n(2) dog\n(3) sea lion\n(4) hen',
    '(a) cat\nb)dog\n[3] sea lion\n#4 hen',
    '1 cat\n2 dog\n3 sea lion\n4 hen',
    '11 cat\n12 dog\n13 sea lion\n14 hen',
    '1\tcat\n2\tdog\n3\tsea lion\n4\then',
    '1,cat\n2,dog\n3,sea lion\n4,hen',
    '1 - cat\n2 - dog\n3 - sea lion\n4 - hen',
    '1.cat\n2.dog\n3.sea lion\n4.hen\n5.',
    'a. cat\nb. dog\nc. sea lion\nd. hen',
    'i. cat\nii. dog\niii. sea lion\niv. hen',
    '1. cat 2. dog 3. sea lion 4. hen',
    '1) cat, 2) dog, 3) sea lion, 4) hen',
    '1 cat 2 dog 3 sea lion 4 hen',
    'a) cat b) dog\nc) sea lion d) hen',
    '1. cat\t3. dog\n2. sea lion\t4. hen',
    '• cat • dog • sea lion • hen',
    '\uf0b7\tcat\no\tdog\n\uf0a7\tsea lion\n☐ hen',
    '[ ] cat\n[x] dog\n- [ ] sea lion\n* hen',
    '-cat\n-dog\n-sea lion\n-hen',
    '# Animals\n\n- cat\n- dog\n\n## More\n\n- sea lion\n- hen',
    'Animals\n=======\ncat\ndog\nsea lion\nhen',
    'Animals\n\ncat\ndog\nsea lion\nhen',
    'Animals\ncat, dog, sea lion, hen',
    'Animals: cat, dog, sea lion, hen',
    'Animals\nMrs Lee\n1. cat\n2. dog\n3. sea lion\n4. hen',
    'Week 1\ncat\ndog\nWeek 2\nsea lion\nhen',
    'Week 1: cat, dog\nWeek 2: sea lion, hen',
    '```json\n// Pets\n["cat", "dog", "sea lion", "hen"]\n```',
    '1.\tcat\n2.\tdog\n3.\t"sea\nlion"\n4.\then',
    'Animals\nWord\ncat\ndog\nsea lion\nhen',
    '1. cat\n2. dog\n3. sea lion\nhen',
    '## One\nshort ones\n1. cat\n2. dog\n## Two\nthe rest\n1. sea lion\n2. hen',
    '[["cat","dog","sea lion","hen"],[]]',
    '[{"w":"cat"},{"w":"dog"},{"w":"sea lion"},{"w":"hen"}]',
    'Words\ncat\ndog\nsea lion\nhen',
    '★ cat ★ dog ★ sea lion ★ hen',
    'No.,Word\n1,cat\n2,dog\n3,sea lion\n4,hen',
    'Word,Week\ncat,1\ndog,1\nsea lion,2\nhen,2'
  ])('reads %j', (text) => expect(rowsOf(text)).toBe('cat / dog / sea lion / hen'));

  it.each([
    ['wi-fi', 'ox-bow lake', 'catch-22', "rock 'n' roll", '7 wonders'],
    ['3 little pigs', '7 wonders'],
    ['E. coli', 'T. rex', 'o ring', '-ing', '2.5 litres', '(s)he', '10:30 train', '1,000 years'],
    ['word', 'term', 'clue'],
    ['Cat', 'Term', 'Hen'],
    ['1,000 years', '2,000 miles', 'cat'],
    ['Animals', 'cat', 'dog'],
    ['cat', 'ready, steady, go', 'dog'],
    ['<b>cat</b>', '**dog**', 'R&amp;B', '#hashtag']
  ])('keeps %j and the rest whole', (...words) =>
    expect(rowsOf(words.join('\n'))).toBe(words.join(' / '))
  );
});

describe('words with clues', () => {
  const clue = 'Slow, cold - and old: ice';
  it.each([
    ' - ',
    ' – ',
    '—',
    ' -- ',
    ': ',
    ':',
    ' = ',
    '=',
    '\t',
    '\t\t',
    ',',
    ', ',
    ';',
    ' | ',
    '    '
  ])('parts them at %j', (mark) =>
    expect(rowsOf(`wi-fi${mark}A link without wires\nreef\nglacier${mark}${clue}`)).toBe(
      `wi-fi > A link without wires / reef / glacier > ${clue}`
    )
  );

  it.each([
    'cat,A pet that purrs;dog,Loyal, and it barks',
    'cat\tA pet that purrs;dog\tLoyal, and it barks;',
    'cat - A pet that purrs; dog - Loyal, and it barks',
    '1. cat - A pet that purrs 2. dog - Loyal, and it barks',
    '1.\tcat\tA pet that purrs\n2.\tdog\tLoyal, and it barks',
    'cat:\tA pet that purrs\ndog:\tLoyal, and it barks',
    'cat\t-\tA pet that purrs\ndog\t-\tLoyal, and it barks',
    'cat\t\tA pet that purrs\ndog\tLoyal, and it barks',
    'Pets\ncat: A pet that purrs\ndog: Loyal, and it barks',
    'Word - Meaning\ncat - A pet that purrs\ndog - Loyal, and it barks',
    'A pet that purrs;cat\nLoyal, and it barks;dog',
    'A pet that purrs,cat\nLoyal, and it barks,dog',
    'sep=~\ncat~A pet that purrs\ndog~Loyal, and it barks',
    'cat,"A pet\nthat purrs"\n,\ndog, "Loyal, and it barks"',
    'Word,Clue\ncat,A pet that purrs\ndog,Loyal, and it barks',
    'CLUE;WORD\nA pet that purrs;cat\nCLUE;WORD\nLoyal, and it barks;dog',
    'Question\tAnswer\nA pet that purrs\tcat\nLoyal, and it barks\tdog',
    'Front\tBack\nA pet that purrs\tcat\nLoyal, and it barks\tdog',
    'Animal\tDefinition\ncat\tA pet that purrs\ndog\tLoyal, and it barks',
    ';Pets;;;\n\n;#;Level;Hint;Key word\n;1;easy;A pet that purrs;cat\n;2;easy;Loyal, and it barks;dog',
    '| Pet | About |\n|:--|---|\n| cat | A pet that purrs |\n| dog | Loyal, and it barks |'
  ])('reads %j', (text) =>
    expect(rowsOf(text)).toBe('cat > A pet that purrs / dog > Loyal, and it barks')
  );

  it.each([
    ['cat\ndog\nhen - a bird\nant', 'cat / dog / hen > a bird / ant'],
    ['cat/pet\ndog/friend\nhen/bird', 'cat > pet / dog > friend / hen > bird'],
    ['Cat: soft, small, cute, shy\nDog: loyal', 'Cat > soft, small, cute, shy / Dog > loyal'],
    ['cat,pet\nice cream\nhen,bird', 'cat > pet / ice cream / hen > bird'],
    ['• right - ✓ in a test\n• star - A ★', 'right > ✓ in a test / star > A ★'],
    ['cat---pet\ndog---friend\nhen---bird', 'cat > pet / dog > friend / hen > bird'],
    ['cat>pet\ndog>friend\nhen>bird', 'cat > pet / dog > friend / hen > bird'],
    [
      'cat\tnoun\tA pet that purrs\ndog\tnoun\tA pet that barks\nhen\tnoun\tIt lays our eggs',
      'cat > A pet that purrs / dog > A pet that barks / hen > It lays our eggs'
    ],
    [
      'Farm\tcat\tA pet that purrs\nFarm\tdog\tA pet that barks\nFarm\then\tIt lays our eggs',
      'cat > A pet that purrs / dog > A pet that barks / hen > It lays our eggs'
    ],
    [
      'cat - chat\nminou\n\ndog - chien\n\nhen - poule',
      'cat > chat minou / dog > chien / hen > poule'
    ],
    ['phrase - part of a sentence\nnoun - a name', 'phrase > part of a sentence / noun > a name'],
    ['cat–pet\ndog–friend', 'cat > pet / dog > friend'],
    ['Tudors - 1485–1603\nStuarts - 1603–1714', 'Tudors > 1485–1603 / Stuarts > 1603–1714'],
    ['cat = chat / chatte\nhen = poule / coq', 'cat > chat / chatte / hen > poule / coq'],
    ['Hund,Dog\nWort,Word\nHuhn,Hen', 'Hund > Dog / Wort > Word / Huhn > Hen'],
    ['1,cat,pet\n2,100 years,age\n3,dog,pal', 'cat > pet / 100 years > age / dog > pal'],
    ['cat = a pet\n=====\ndog = barks', 'cat > a pet / dog > barks'],
    ['Week 4\nWord,Clue\ncat\ndog\nhen\nfox,red', 'cat / dog / hen / fox > red'],
    ['city,Has 1,000,000 homes\nhut,Has one', 'city > Has 1,000,000 homes / hut > Has one'],
    ['1066 - Hastings\n1815 - Waterloo', 'Hastings > 1066 / Waterloo > 1815'],
    ['cat-->pet\ndog-->friend', 'cat > pet / dog > friend'],
    ['and/or///both\ncat///pet\nhen///bird', 'and/or > both / cat > pet / hen > bird'],
    ['cat///soft; small@@@dog///loyal', 'cat > soft; small / dog > loyal'],
    ['mile,It is 1,760 yards\nfoot,It is short', 'mile > It is 1,760 yards / foot > It is short'],
    ['mile, It is 1,760 yards\nfoot, A short one', 'mile > It is 1,760 yards / foot > A short one'],
    ['Word,Week,Page\ncat,1,100\ndog,2,200', 'cat / dog'],
    ['ox-bow lake\nwi-fi', 'ox-bow lake / wi-fi'],
    ['ice,"Slow, cold"', 'ice > Slow, cold'],
    ['cat\tpet\nword\tmeaning', 'cat > pet / word > meaning'],
    ['cat,A pet that purrs', 'cat > A pet that purrs'],
    ['cat: a pet\ndog:\nhen: a bird', 'cat > a pet / dog / hen > a bird'],
    ['word\tA unit of speech\nterm\tMonths', 'word > A unit of speech / term > Months'],
    ['ghost\t"Boo" it said\ninch\tOne is 1"', 'ghost > "Boo" it said / inch > One is 1"'],
    ['big - large,huge,vast\ntiny - small', 'big > large,huge,vast / tiny > small'],
    ['1. bank - 1. shore 2. lender\n2. bat - club', 'bank > 1. shore 2. lender / bat > club'],
    [
      'a piece of cake - easy\non the other hand - but',
      'a piece of cake > easy / on the other hand > but'
    ],
    ['Word,Clue\nsum,=SUM(A1)\nbold,<b>b</b>', 'sum > =SUM(A1) / bold > <b>b</b>']
  ])('reads %j', (text, rows) => expect(rowsOf(text)).toBe(rows));
});

describe('other programs’ text', () => {
  it.each([
    'cat///A pet that purrs\ndog///Loyal, and it barks',
    'cat => A pet that purrs\r\ndog => Loyal, and it barks',
    'cat::A pet that purrs\ndog::Loyal, and it barks',
    'cat~A pet that purrs\ndog~Loyal, and it barks',
    'cat / A pet that purrs\ndog / Loyal, and it barks',
    'cat##A pet that purrs@@@dog##Loyal, and it barks@@@',
    'cat\tA pet that purrs|||dog\tLoyal, and it barks',
    'cat\tA\npet that purrs\n\ndog\tLoyal,\nand it barks',
    'cat///A\npet that purrs\ndog///Loyal, and it barks',
    '# Pets\n\nLearn these, please: all of them.\n\n- **cat**: A pet that purrs\n- `dog` - Loyal, and it barks\n\nGood luck!',
    '# Pets\n\nSome prose, here.\n\n| Pet | About |\n|---|---|\n| **cat** | A pet that purrs |\n| dog | Loyal, and it barks |\n\nThe end',
    'EXAMPLE SENTENCE,MEANING,WORD\nThe cat sat.,A pet that purrs,cat\nA dog ran.,"Loyal, and it barks",dog',
    'Word;Example;In short\ncat;The cat sat on the mat.;A pet that purrs\ndog;A dog ran by.;Loyal, and it barks',
    'cat,A\npet that purrs\ndog,Loyal, and it barks',
    'english,somali\ncat,A pet that purrs\ndog,"Loyal, and it barks"',
    'English\tMandarin\ncat\tA pet that purrs\ndog\tLoyal, and it barks',
    'Term;Used in a sentence;Kid-friendly definition\ncat;It sat.;A pet that purrs\ndog;It ran.;Loyal, and it barks',
    'Term;Your own sentence;My definition\ncat;It sat.;A pet that purrs\ndog;It ran.;Loyal, and it barks',
    `# Pets\n${'A line of prose.\n'.repeat(20)}- cat: A pet that purrs\n- dog: Loyal, and it barks`,
    'nl;pl\ncat;A pet that purrs\ndog;Loyal, and it barks',
    'english\tdeutsch\ncat\tA pet that purrs\ndog\tLoyal, and it barks'
  ])('reads %j, pasted or as a file', async (text) => {
    const rows = 'cat > A pet that purrs / dog > Loyal, and it barks';
    expect([rowsOf(text), shown(await readFile(text))]).toEqual([rows, rows]);
  });
});

describe('one choice mends a guess', () => {
  const WORDS = 'cat / dog / sea lion / hen';
  const PETS = 'cat > A pet that purrs / dog > Loyal, and it barks';
  it.each<[string, Choices, string]>([
    ['Week 1\tWeek 2\ncat\tdog\nsea lion\then', { words: 'all' }, WORDS],
    ['Spelling list - March\nName: ______\ncat\ndog\nsea lion\nhen', { hasHeader: true }, WORDS],
    ['Place,Pet\n1,cat\n2,dog\n3,sea lion\n4,hen', { hasHeader: true }, WORDS],
    ['English\ncat\ndog\nsea lion\nhen', { hasHeader: true }, WORDS],
    ['cat\tA pet that purrs\ndog - Loyal, and it barks', { separator: ' - ' }, PETS],
    [';1;cat;noun;A pet that purrs\n;2;dog;noun;Loyal, and it barks', { clues: 4 }, PETS],
    [
      'cat\tThe cat sat down.\tA pet that purrs\ndog\tThe dog ran.\tLoyal, and it barks',
      { clues: 2 },
      PETS
    ],
    ['north–south divide\ncat', { separator: '' }, 'north–south divide / cat'],
    [
      'question, answer, cat\nhen, once in a while, ant',
      { hasHeader: false },
      'question / answer / cat / hen / once in a while / ant'
    ],
    ['cat, dog,\nsea lion, hen', { words: 'all' }, 'cat / dog / sea lion / hen'],
    ['cat, dog; sea lion, hen', { words: 'all' }, 'cat / dog / sea lion / hen'],
    ['cat\ndog\nhen, a bird\nant', { separator: ',' }, 'cat / dog / hen > a bird / ant'],
    ['cat-a pet\nwi-fi-a link', { separator: '-' }, 'cat > a pet / wi-fi > a link'],
    ['cat is pet\ndog is friend', { separator: ' is ' }, 'cat > pet / dog > friend'],
    ['ready, steady, go', { separator: '' }, 'ready, steady, go'],
    ['cat dog hen', { separator: ' ' }, 'cat / dog / hen'],
    ['pet,sound\ncat,purr', { hasHeader: true }, 'cat > purr'],
    ['Word,Clue\ncat,purr', { hasHeader: false }, 'Word > Clue / cat > purr'],
    ['cat,chat,gato\ndog,chien,perro', { words: 2 }, 'gato > chat / perro > chien'],
    ['Word,Clue,Example\ncat,pet,A cat sat', { clues: 2 }, 'cat > A cat sat'],
    ['cat\tpet\nonce in a while', { joinsLines: false }, 'cat > pet / once in a while'],
    ['cat\ta small\npet\ndog\tfriend', { joinsLines: true }, 'cat > a small pet / dog > friend'],
    ['# Pets\ncat\n# Farm\nhen\ncat', { group: 'Farm' }, 'hen / cat']
  ])('in %j by %j', async (text, choices, rows) =>
    expect([rowsOf(text, choices), shown(await readFile(text, choices))]).toEqual([rows, rows])
  );

  it('swaps when one side takes the other’s column', () => {
    const text = 'pet - cat\npet - dog';
    expect(rowsOf(text)).toBe('pet > cat / pet > dog');
    expect(rowsOf(text, choose({}, { words: 1 }, readText(text).layout))).toBe(
      'cat > pet / dog > pet'
    );
  });

  it('guesses the columns again after a new separator', () => {
    expect(choose({ sheet: 1, words: 3 }, { separator: ';' })).toEqual({
      sheet: 1,
      separator: ';'
    });
  });

  it('offers the columns of a table that is too long as a grid of words', () => {
    const lineOf = (row: number) => Array.from({ length: 12 }, (_, at) => `w${row}x${at}`).join();
    const text = Array.from({ length: 5000 }, (_, row) => lineOf(row)).join('\n');
    expect(readText(text)).toMatchObject({ problem: 'too-many-entries', layout: { words: 'all' } });
    expect(readText(text, { words: 0 }).rows).toHaveLength(5000);
  });

  it('offers the groups of a list that is too long as a whole', () => {
    const words = (start: string) => Array.from({ length: 3000 }, (_, n) => `${start}${n}`);
    const text = JSON.stringify({ easy: words('a'), hard: words('b') });
    expect(readText(text)).toMatchObject({
      problem: 'too-many-entries',
      layout: { groups: ['easy', 'hard'] }
    });
    expect(readText(text, { group: 'hard' }).rows).toHaveLength(3000);
  });
});

describe('nothing is lost in silence', () => {
  it('lists what it left out', () => {
    expect(readText('Pets,,\nWord,Clue,Week\ncat,"two\nlines",1\n,,2\ndog,,2')).toMatchObject({
      name: 'Pets',
      rows: [
        { line: 3, word: 'cat', clue: 'two lines' },
        { line: 6, word: 'dog', clue: '' }
      ],
      leftOut: [
        { line: 1, text: 'Pets', reason: 'title' },
        {
          line: 2,
          text: 'Word, Clue, Week',
          reason: 'header',
          entry: { word: 'Word', clue: 'Clue' }
        },
        { line: 5, text: '2', reason: 'extra column' }
      ]
    });
  });

  it('finds a list to the right of any number of empty columns', () => {
    const gap = '\t'.repeat(300);
    expect(rowsOf(`${gap}cat\tA pet\n${gap}dog\tA friend`)).toBe('cat > A pet / dog > A friend');
  });

  it('keeps the rows that cannot be played', () => {
    expect(rowsOf('Word,Clue\ncat,\nкот,\n1984,\n,orphan')).toBe('cat / кот / 1984 /  > orphan');
  });

  it('takes 5,000 entries and no more', () => {
    const listOf = (length: number) => Array.from({ length }, (_, n) => `word${n}`).join('\n');
    expect(readText(listOf(5000)).rows).toHaveLength(5000);
    expect(rowsOf(listOf(5001))).toBe('too-many-entries');
    expect(rowsOf(listOf(100_000))).toBe('too-many-entries');
    expect(rowsOf('a'.repeat(6000))).toBe('too-long');
    expect(rowsOf('a,'.repeat(1_000_000))).toBe('too-many-cells');
    expect(rowsOf('é'.repeat(1024 * 1024 + 1))).toBe('too-large');
  });
});
