import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { identityOf, tidyWord, type OwnWord } from '#lib/lists/ownWords.ts';
import { readFile, readText } from '../../../../../tests/support/listReading.ts';
import { SEPARATORS } from '../choosing.ts';
import { writeCsv } from '../writeCsv.ts';
import type { Reading } from './read.ts';

const RUNS = { seed: 2024, numRuns: 100 };

const wordsIn = ({ rows, problem }: Reading) =>
  problem ?? rows.map(({ word, clue }) => ({ word, clue }));
const listOf = (entry: fc.Arbitrary<OwnWord>, minLength: number) =>
  fc.uniqueArray(entry, { minLength, maxLength: 12, selector: ({ word }) => identityOf(word) });
const textOf = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

const awkwardText = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  textOf(...'=+-@\'",;:|#/[]{}<>• \t\naé', '1. ', 'Word', 'Clue', 'Week 1', '&amp;', '---')
);
const awkwardList = listOf(
  fc
    .record({ word: awkwardText, clue: awkwardText })
    .map(tidyWord)
    .filter((entry) => /\p{L}/u.test(entry.word)),
  1
);

// prettier-ignore
const WORDS = ['cat', 'wi-fi', 'ox-bow lake', 'catch-22', "rock 'n' roll", '7 wonders', 'névé', 'Paris', 'E. coli', 'reef', 'sea lion', 'hen'];
const PARTS = ['slow, cold', 'cut-off', 'see: ice', 'old - or new', '"clown"', 'a & b', 'big; wet'];
const clue = fc.subarray(PARTS).map((parts) => ['It is the one', ...parts].join(' '));
const usualList = listOf(fc.record({ word: fc.constantFrom(...WORDS), clue }), 3);

type Writer = (list: OwnWord[]) => string;
const lines =
  (write: (entry: OwnWord, number: number) => string, end = '\n'): Writer =>
  (list) =>
    list.map((entry, index) => write(entry, index + 1)).join(end);
const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
const kvtmlEntries = lines(({ word, clue }) => `<e><o>${word}</o><t>${escape(clue)}</t></e>`);
const ankiNotes = lines(({ word, clue }) => `<b>${word}</b>\t${escape(clue)}`);

describe('a random list reads back', () => {
  it.each<[string, Writer]>([
    ['dashes', lines(({ word, clue }) => `${word} - ${clue}`)],
    ['numbers and colons', lines(({ word, clue }, n) => `${n}.\t${word}: ${clue}`, '\r\n')],
    ['bullets', lines(({ word, clue }) => `• ${word} — ${clue}`, '\n\n')],
    ['Quizlet tabs', lines(({ word, clue }) => `${word}\t${clue}`)],
    ['Quizlet commas', lines(({ word, clue }) => `${word},${clue}`)],
    ['Quizlet semicolons', lines(({ word, clue }) => `${word}\t${clue}`, ';')],
    ['Quizlet commas and semicolons', lines(({ word, clue }) => `${word},${clue}`, ';')],
    ['Quizlet with its own separator', lines(({ word, clue }) => `${word}%%${clue}`)],
    ['Markdown', lines(({ word, clue }) => `| ${word} | ${clue} |`)],
    ['CSV', (list) => Papa.unparse(list)],
    ['CSV without a header', (list) => Papa.unparse(list, { header: false, delimiter: ';' })],
    ['CSV with clues first', (list) => Papa.unparse(list.map(({ word, clue }) => [clue, word]))],
    ['Anki', (list) => `#separator:tab\n#html:true\n${ankiNotes(list)}`],
    ['KVTML', (list) => `<kvtml>${kvtmlEntries(list)}</kvtml>`],
    ['JSON', (list) => JSON.stringify(list, null, 2)]
  ])('from %s', (_, write) => {
    const readsBack = (list: OwnWord[]) => expect(wordsIn(readText(write(list)))).toEqual(list);
    fc.assert(
      fc.property(usualList, (list) => void readsBack(list)),
      RUNS
    );
  });

  it.each(['\n', '\r', ', ', ',', '; ', '\t'])('from words parted by %j', (separator) => {
    const property = fc.property(fc.shuffledSubarray(WORDS, { minLength: 3 }), (words) => {
      const list = words.map((word) => ({ word, clue: '' }));
      expect(wordsIn(readText(words.join(separator)))).toEqual(list);
    });
    fc.assert(property, RUNS);
  });
});

describe('writeCsv', () => {
  it('writes for Excel, and keeps formulas as text', () => {
    const list = [
      { word: '-ing', clue: '=SUM(A1)' },
      { word: 'x', clue: "'=x" },
      { word: '1. FC Köln', clue: '<b>bold</b> & "quotes"' }
    ];
    expect(writeCsv(list)).toBe(
      `\ufeffWord,Clue\r\n"'-ing","'=SUM(A1)"\r\n"x","''=x"\r\n"1. FC Köln","<b>bold</b> & ""quotes"""\r\n`
    );
    expect(wordsIn(readText(writeCsv(list)))).toEqual(list);
  });

  it('reads back the same, and gives another parser no formula', async () => {
    const property = fc.asyncProperty(awkwardList, async (list) => {
      const csv = writeCsv(list);
      expect(wordsIn(await readFile(csv))).toEqual(list);
      const cells = Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    });
    await fc.assert(property, { ...RUNS, numRuns: 300 });
  });

  it('keeps a list’s settings, where it is given them', async () => {
    const settings = { name: '=Week 1, "hard"', lives: '8', drawing: 'snowman', order: 'shuffled' };
    const list = [
      { word: 'cat', clue: '' },
      { word: 'dog', clue: '' }
    ];
    expect(await readFile(writeCsv(list, settings))).toMatchObject({
      name: settings.name,
      settings,
      rows: list
    });
  });
});

describe('any input gets an answer', () => {
  const openings = ['', 'PK\x03\x04', '<kvtml>', '#separator:tab\n', 'sep=;\n', '[', 'Word,Clue\n'];
  const opening = fc.constantFrom(...openings);

  it('as bytes', async () => {
    const property = fc.asyncProperty(
      opening,
      fc.uint8Array({ maxLength: 200 }),
      async (start, bytes) => {
        const { rows, problem } = await readFile(Buffer.concat([Buffer.from(start), bytes]));
        expect(rows.length > 0).toBe(!problem);
      }
    );
    await fc.assert(property, { ...RUNS, numRuns: 500 });
  });

  it('as text', () => {
    const property = fc.property(opening, fc.array(awkwardText), (start, pieces) => {
      const { rows, problem } = readText(start + pieces.join('\n'));
      expect(rows.length > 0).toBe(!problem);
    });
    fc.assert(property, { ...RUNS, numRuns: 500 });
  });
});

it('gives every line as a row or as left out, whatever is chosen', () => {
  const pieces = [
    'cat',
    'Dog',
    'a long clue here.',
    'Word',
    'Clue',
    'Week 1',
    '# ',
    '- ',
    '1. ',
    ': ',
    ' - ',
    ',',
    ', ',
    ';',
    '\t',
    '|',
    '///'
  ];
  const line = fc
    .array(fc.constantFrom(...pieces), { maxLength: 5 })
    .map((parts) => parts.join(''));
  const choices = fc.record(
    {
      separator: fc.constantFrom(...SEPARATORS, '///'),
      hasHeader: fc.boolean(),
      words: fc.constantFrom(0, 1, 'all' as const),
      clues: fc.constantFrom(0, 2, 'none' as const),
      group: fc.constant('Week 1')
    },
    { requiredKeys: [] }
  );
  const property = fc.property(fc.array(line, { maxLength: 10 }), choices, (texts, chosen) => {
    const { rows, leftOut, problem } = readText(texts.join('\n'), { ...chosen, joinsLines: false });
    fc.pre(!problem);
    const seen = new Set([...rows, ...leftOut].map((each) => each.line));
    expect(texts.filter((text, at) => /[a-z]/.test(text) && !seen.has(at + 1))).toEqual([]);
  });
  fc.assert(property, { ...RUNS, numRuns: 1000 });
});
