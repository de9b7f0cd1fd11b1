import { describe, expect, it } from 'vitest';
import { readCuration } from './curation.ts';
import { readSchedule } from './schedule.ts';
import { openWordNet } from './wordnet.ts';

const wordNet = openWordNet();
const TIGER = 'tiger\t1\tanimals\t1:05:00:: 1:18:00::\tA big cat';

function read(words, rejected = '') {
  const problems = [];
  const entries = readCuration(
    [{ name: 'words.tsv', text: words }],
    { name: 'rejected.tsv', text: rejected },
    wordNet,
    problems
  );
  return { entries, problems };
}

describe('the curation', () => {
  it('joins our wording with WordNet’s, however the file was saved', () => {
    const { entries, problems } = read(`\ufeff# heading\r\n\r\n${TIGER} \t\r\n`);
    expect(problems).toEqual([]);
    expect(entries).toEqual([
      {
        word: 'tiger',
        rarity: 1,
        topics: ['animals'],
        ownWording: 'definition',
        senses: [
          { partOfSpeech: 'noun', definition: 'A big cat.' },
          {
            partOfSpeech: 'noun',
            definition: 'A fierce or audacious person.',
            example: 'he’s a tiger on the tennis court'
          }
        ]
      }
    ]);
  });

  it('hides an example marked with !', () => {
    expect(read('tiger\t4\t\t1:18:00::!').entries[0].senses[0].example).toBeUndefined();
  });

  it.each([
    ['otter 3 animals', /expected 4 to 6/],
    ['Otter\t3\t\tnoun\tAn animal.', /letters from a to z/],
    ['otter\t6\t\tnoun\tAn animal.', /rarity "6"/],
    ['otter\t3\tbeasts\tnoun\tAn animal.', /unknown topic "beasts"/],
    ['otter\t3\t\t1:99:00::', /unknown sense key "1:99:00::"/],
    ['otter\t3\t\t1:05:00:: 1:05:00::!', /given twice/],
    ['otter\t3\t\tnoun', /needs a definition/],
    ['otter\t2\t\t1:05:00::', /plain definition/],
    [TIGER, /already at words.tsv:1/],
    ['noose\t3\t\tnoun\tA loop.', /also rejected, at rejected.tsv:1/]
  ])('names the file and line of %j', (line, cause) => {
    const { problems } = read(`${TIGER}\n${line}`, 'noose\tviolence');
    expect(problems).toEqual([expect.stringMatching(/^words\.tsv:2: /)]);
    expect(problems[0]).toMatch(cause);
  });

  it('checks the rejected words too', () => {
    expect(
      read('', 'noose\tviolence\nnoose\tviolence\nlynch\tnasty\ngallows').problems.map((each) =>
        each.slice(0, 15)
      )
    ).toEqual([2, 3, 4].map((line) => `rejected.tsv:${line}:`));
  });
});

describe('the schedule', () => {
  const entries = [
    ...['garden', 'pencil', 'cat'].map((word) => ({ word, rarity: 1 })),
    { word: 'zephyr', rarity: 5 }
  ];

  it.each([
    [
      '2026-12-02\tmonkey\n2026-12-03\tpencil',
      /not in the dictionary; replace the word of 2026-12-02 alone/
    ],
    ['2026-12-03\tpencil', /expected the date 2026-12-02/],
    ['2026-12-02\tgarden', /already at daily.tsv:1/],
    ['2026-12-02\tcat', /6 to 10 letters/],
    ['2026-12-02\tzephyr', /rarity 2/]
  ])('refuses %j, and only that day', (lines, cause) => {
    const problems = [];
    readSchedule({ name: 'daily.tsv', text: `2026-12-01\tgarden\n${lines}` }, entries, problems);
    expect(problems).toEqual([expect.stringMatching(/^daily\.tsv:2: /)]);
    expect(problems[0]).toMatch(cause);
  });
});
