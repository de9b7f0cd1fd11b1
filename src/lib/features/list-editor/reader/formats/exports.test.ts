import { describe, expect, it } from 'vitest';
import { readText, shown } from '../../../../../../tests/support/listReading.ts';

const PETS = [
  { word: 'cat', clue: 'Tom & <Jerry>' },
  { word: 'névé', clue: '' }
];

describe('Anki', () => {
  it.each([
    '#separator:tab\n#html:true\n<i>c</i>at[sound:cat.mp3]\tTom<br>&amp; &lt;Jerry&gt;\nn&eacute;v&#xe9;\t<img src="a.png">',
    '#separator:Semicolon\n#html:false\n#notetype column:1\n#tags column:4\nBasic;cat;Tom & <Jerry>;a\nBasic;névé;;b',
    '#separator:tab,\n#html:false,\ncat,Tom & <Jerry>\nnévé,',
    '#separator:pipe\n#html:false\n#columns:Clue|Word\nTom & <Jerry>|cat\n|névé'
  ])('reads %j', (text) => expect(readText(text)).toMatchObject({ rows: PETS }));

  it.each([
    '#separator:tab\n#html:true\ncat\t"<style>.card { color: red }</style>cat\n\n<hr id=answer>\n\nA pet"',
    '#separator:tab\n#html:false\ncat\t"cat\n\nA pet"',
    '#separator:tab\n#html:false\ncat;"cat\n\nA pet"',
    'cat\t"cat\n\nA pet"',
    'cat\tcat<hr id=answer>A pet'
  ])('takes the front off the back of %j', (text) =>
    expect(shown(readText(text))).toBe('cat > A pet')
  );

  it('takes the front off where only some cards repeat it, but not off a sentence', () =>
    expect(shown(readText('#html:false\ncat\tcat  A pet\ndog\tdog days\nhen\tA bird'))).toBe(
      'cat > A pet / dog > dog days / hen > A bird'
    ));

  it.each([
    ['#html:false\nHello, world\nice cream\nreef', 'Hello, world / ice cream / reef'],
    ['#html:false\ncat\tcat a pet\ndog\tdog barks\nhen\t', 'cat > a pet / dog > barks / hen']
  ])('reads %j, with cards that have no back', (text, rows) =>
    expect(shown(readText(text))).toBe(rows)
  );

  it('lists the directives as left out, each with what it would become', () =>
    expect(readText('#separator:tab\n#html:true\ncat\tA pet').leftOut).toMatchObject([
      { line: 1, reason: 'comment', entry: { word: '#separator:tab' } },
      { line: 2, reason: 'comment', entry: { word: '#html:true' } }
    ]));

  it('reads two exports that are pasted together, under a title', () => {
    const head = '#separator:tab\n#html:true\n';
    const reading = readText(`Pets\n${head}cat\tA pet\n${head}dog\tA friend`);
    expect([reading.name, shown(reading)]).toEqual(['Pets', 'cat > A pet / dog > A friend']);
  });

  it('takes the word out of a cloze, and the name from the deck', () => {
    expect(readText('#deck:Year 4::Pets\nThe {{c1::cat::pet}} {{c2::sat}}')).toMatchObject({
      name: 'Pets',
      rows: [{ line: 2, word: 'cat', clue: 'The ___ sat' }]
    });
  });
});

describe('KVTML', () => {
  it.each([
    `<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml title='Pets'>
      <e><o l="en">cat</o><t>Tom &amp; &lt;Jerry&gt;</t></e><!-- <e><o>dog</o></e> -->
      <e><o>n&#233;vé</o><t/></e></kvtml>`,
    `<kvtml version="2.0"><information><title>Pets</title></information><entries>
      <entry><translation><text>cat</text></translation>
        <translation><text><![CDATA[Tom & <Jerry>]]></text></translation></entry>
      <entry><translation><text>névé</text></translation></entry></entries>
      <lessons><container><entry id="0"/></container></lessons></kvtml>`
  ])('reads version %$', (text) =>
    expect(readText(text)).toMatchObject({ name: 'Pets', rows: PETS })
  );
});

describe('JSON', () => {
  it.each([
    [[['cat', 'Tom & <Jerry>'], 'névé']],
    [
      [
        { id: 1, Hint: 'Tom & <Jerry>', Term: 'cat' },
        { word: 'névé', clue: null }
      ]
    ],
    [{ name: 'Pets', words: PETS }],
    [{ cat: 'Tom & <Jerry>', névé: '' }]
  ])('reads %j', (value) => expect(readText(JSON.stringify(value))).toMatchObject({ rows: PETS }));

  it.each([
    [{ Pets: ['cat', 'dog'], Farm: ['hen'] }, ['Pets', 'Farm']],
    [
      { title: 'Animals', levels: { easy: { words: ['cat', 'dog'] }, hard: { words: ['hen'] } } },
      ['levels › easy', 'levels › hard']
    ],
    [
      [
        { category: 'Pets', words: ['cat', 'dog'] },
        { category: 'Farm', words: ['hen'] }
      ],
      ['Pets', 'Farm']
    ],
    [
      [
        { name: 'Pets', items: [{ word: 'cat' }, { word: 'dog' }] },
        { name: 'Farm', items: ['hen'] }
      ],
      ['Pets', 'Farm']
    ],
    [
      {
        1: [
          { word: 'cat', id: 1 },
          { word: 'dog', id: 2 }
        ],
        2: [{ word: 'hen', id: 3 }]
      },
      ['1', '2']
    ]
  ])('reads every group of %j', (value, groups) => {
    const text = JSON.stringify(value);
    expect([shown(readText(text)), readText(text).layout?.groups]).toEqual([
      'cat / dog / hen',
      groups
    ]);
    expect(shown(readText(text, { group: groups[1] }))).toBe('hen');
  });

  it('takes long arrays of words for levels, not for rows', () => {
    const levels = [['ant', 'bee', 'cat', 'dog', 'eel'], ['heron']];
    expect(shown(readText(JSON.stringify({ levels })))).toBe(levels.flat().join(' / '));
  });

  it('takes a category of long phrases for words, not for one word’s senses', () => {
    const Sayings = ['cat', 'dog', 'hen', 'ant'].map((animal) => `let the ${animal} out`);
    expect(shown(readText(JSON.stringify({ Sayings })))).toBe(Sayings.join(' / '));
  });

  it.each([
    '{"cat":{"definition":"A pet that purrs","level":1},"dog":{"definition":"It barks at night"}}',
    '[{"cat":"A pet that purrs"},{"dog":"It barks at night"}]',
    '{"cat":["A pet that purrs"],"dog":["It barks at night"]}',
    '{"word":"cat","hint":"A pet that purrs"}\n{"word":"dog","hint":"It barks at night"}',
    '[["Word","Clue"],["cat","A pet that purrs"],["dog","It barks at night"]]',
    '[{"q":"A pet that purrs","a":"cat"},{"q":"It barks at night","a":"dog"}]',
    '[{"word":"cat","synonyms":["puss"],"meanings":["A pet that purrs"]},{"word":"dog","meanings":["It barks at night"]}]',
    '{"Pets":{"cat":"A pet that purrs"},"Farm":{"dog":"It barks at night"}}'
  ])('finds the clues in %s', (text) =>
    expect(shown(readText(text))).toBe('cat > A pet that purrs / dog > It barks at night')
  );
});
