import { LIMITS } from '#lib/rules/limits.ts';
import { roleOf } from './headers.ts';
import { checkSize, rowOf, sampleOf, shareOf, type TableRow } from './source.ts';

/** These part a line once, into a word and its clue. The others part it wherever they stand. */
export const MARKS = new Map([
  [' - ', / [-–—]{1,2}(?: |$)|—|[-–] /],
  [':', /:(?!\d\d|\/\/)/],
  ['=', /=/],
  ['  ', / {2}|\t/],
  ['-', /[-–](?=[^\s-]{0,60}(?:\s|$))/]
]);

/** One line is enough to show a strong one. A weak one needs half, and one that words hold, all. */
const STRONG = ['\t', ' - ', ':', '=', '|'];
const WEAK = [';', ',', '  '];
const IN_WORDS = ['---', '--', ...'/*#\\+$%>'];
/** The user's own, such as “///”. */
const SYMBOLS = /[^\p{L}\p{N}\p{M}\s.,'"‘’“”«»()[\]_!?¿¡…]{2,9}|[~^@¦→–]| [/\\>*+#] /gu;
const QUOTED_OR_THOUSANDS = /(^|[\t,;|] ?)"[^"]*(?:""[^"]*)*"|\d,\d{3}\b/gm;

function placeOf(separator: string, text: string): number {
  // Beside a semicolon as CSV writes it, a comma as people write it is part of a sentence.
  const mark = separator === ',' && /;\S/.test(text) ? /,\S/ : MARKS.get(separator);
  return mark ? text.search(mark) : text.indexOf(separator);
}

/** The separator that is on the most lines, and comes first in them. */
export function guessSeparator(lines: string[]): string {
  const sample = sampleOf(lines).join('\n').slice(0, 100_000);
  const texts = sample.replace(QUOTED_OR_THOUSANDS, '$1x').split('\n');
  const runs = texts.slice(0, 20).flatMap((text) => text.slice(1, -1).match(SYMBOLS)?.[0] ?? []);
  const own = runs.filter((run) => !/^(;+|\|+|-+|<\/)$/.test(run));
  const inWords = texts.length > 2 ? IN_WORDS : [];
  const candidates = [...new Set([...own, ...inWords, ...STRONG, ...WEAK])].filter((each) => {
    const share = shareOf(texts, (text) => placeOf(each, text) >= 0);
    if (IN_WORDS.includes(each)) return texts.every((text) => text.indexOf(each) > 0);
    const isHeader = (text: string): boolean => text.split(each, 20).filter(roleOf).length > 1;
    if (STRONG.includes(each) || texts.slice(0, 3).some(isHeader)) return share > 0;
    return share >= (each.length > 2 ? 0.3 : 0.5);
  });
  const scores = candidates.map(() => 0);
  for (const text of texts) {
    const places = candidates.map((each) => placeOf(each, text));
    const first = places.indexOf(Math.min(...places.filter((place) => place >= 0)));
    for (const [at, place] of places.entries())
      if (place >= 0) scores[at] += candidates[at] === '\t' ? 4 : at === first ? 1.5 : 1;
  }
  return candidates[scores.indexOf(Math.max(...scores))] ?? '';
}

/** Quizlet can put all its cards on one line, with a semicolon or the user's own mark between. */
export function cardsOf(lines: TableRow[]): TableRow[] {
  if (lines.length !== 1) return lines;
  const [{ line, text }] = lines;
  const own = [...new Set(text.match(SYMBOLS))].slice(0, 3);
  for (const between of [...own.filter((run) => /^\S\S/.test(run)), /;(?! )/, ';', ...own, '|']) {
    const cards = text.split(between, LIMITS.listCells).filter((card) => card.trim());
    checkSize(cards.length);
    const within = cards.length > 1 && guessSeparator(cards);
    if (within && cards.every((card) => placeOf(within, card) > 0))
      return cards.map((card) => rowOf(line, [card]));
  }
  return lines;
}
