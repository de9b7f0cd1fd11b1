import { LIMITS } from '#lib/rules/limits.ts';
import { checkSize, rowOf, sampleOf, type TableRow } from './source.ts';

/** These part a line once, into a word and its clue. The others part it wherever they stand. */
export const MARKS = new Map([
  [' - ', / [-–—]{1,2}(?: |$)|—|[-–] /],
  [':', /:(?!\d\d|\/\/)/],
  ['=', /=/],
  ['  ', / {2}|\t/],
  ['-', /[-–](?=[^\s-]{0,60}(?:\s|$))/]
]);

const SYMBOLS = /[^\p{L}\p{N}\p{M}\p{So}\p{Cf}\s.,'"‘’“”«»()[\]_!?¿¡…]{2,9}|[~^@¦→–]| [/\\>*+#] /gu;
const QUOTED_OR_THOUSANDS = /(^|[\t,;|] ?)"[^"]*(?:""[^"]*)*"|\d,\d{3}\b/gm;

function placeOf(separator: string, text: string): number {
  // Beside a semicolon as CSV writes it, a comma as people write it is part of a sentence.
  const mark = separator === ',' && /;\S/.test(text) ? /,\S/ : MARKS.get(separator);
  return mark ? text.search(mark) : text.indexOf(separator);
}

/** The separator that is on the most lines, and comes earliest in them. */
export function guessSeparator(lines: string[]): string {
  const sample = sampleOf(lines).join('\n').slice(0, 100_000);
  const texts = sample.replace(QUOTED_OR_THOUSANDS, '$1x').split('\n');
  const runs = texts.slice(0, 20).flatMap((text) => text.slice(1, -1).match(SYMBOLS)?.[0] ?? []);
  const usersOwn = runs.filter((run) => !/^(;+|\|+|-+|<\/)$/.test(run));
  // The more often one stands within a word or a clue, the more lines it must be on.
  const tiers: [separators: string[], leastLines: number, weight: number][] = [
    [['\t'], 1, 4],
    [usersOwn, 0.3 * texts.length, 1.1],
    [['---', '--', ...'/*#\\+$%>'], Math.max(3, texts.length), 1],
    [[' - ', ':', '=', '|'], 1, 1],
    [[';', ',', '  '], /^(word|term)s?[,;]/i.test(sample) ? 1 : texts.length / 2, 1]
  ];
  let best = { separator: '', score: 0 };
  for (const [separators, leastLines, weight] of tiers) {
    for (const separator of separators) {
      const places = texts.map((text) => placeOf(separator, text)).filter((place) => place >= 0);
      const score = places.reduce((sum, place) => sum + weight + 1 / (place + 10), 0);
      if (places.length >= leastLines && score > best.score) best = { separator, score };
    }
  }
  return best.separator;
}

/** Quizlet can put all its cards on one line, with a semicolon or the user's own mark between. */
export function cardsOf(lines: TableRow[]): TableRow[] {
  if (lines.length !== 1) return lines;
  const [{ line, text }] = lines;
  for (const between of [...[...new Set(text.match(SYMBOLS))].slice(0, 3), /;(?! )/, ';', '|']) {
    const cards = text.split(between, LIMITS.listCells).filter((card) => card.trim());
    checkSize(cards.length);
    const within = cards.length > 1 && guessSeparator(cards);
    if (within && cards.every((card) => placeOf(within, card) > 0))
      return cards.map((card) => rowOf(line, [card]));
  }
  return lines;
}
