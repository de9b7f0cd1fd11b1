import { LIMITS } from '#lib/rules/limits.ts';
import { checkSize, rowOf, type TableRow } from './source.ts';

/** Word pastes its Symbol and Wingdings bullets as private-use characters. */
const BULLET = /[•◦‣⁃∙●○■□▪▫◆◇❖►▶➢➤✓✔✅☐☑☒★☆\ue000-\uf8ff]\ufe0f?/;
const OTHER_BULLET = /·|o(?=\t| {2})|[Øü](?=\t)|[-*+–—→§](?=\s|$)|\[([ xX]?|\d{1,4})\]/;
const NUMBER = /\d\d?(\.\d\d?)+\.?(?=\t)|\d{1,4}(\.\)|\.(?!\d)|\))|#\d+[.:)]?(?=\s)|\(\d+\)(?!\S)/;
const LETTER = /(?!\(\S+\)\S)\(?([a-zA-Zа-яα-ωא-ת]|[ivx]{2,5})(\)|\.(?=\t))/;
const KINDS = [BULLET, OTHER_BULLET, NUMBER, LETTER].map(({ source }) => source).join('|');
const MARKER = RegExp(`^(${KINDS})\\s*(\\[[ xX]\\]\\s+)?`);
/** These can also begin a word, as in “7 wonders”, “E. coli” and “-ing”. Each has how its list opens. */
const DOUBTFUL = [
  [/^\d{1,4}(?:\s?[-–—:]\s|\s)\s*(?=\S)/, /^(\d*)1\D+(?:\1)2\D/],
  [/^(?:[a-zа-яα-ωא-ת]|[ivx]{2,5})\.\s+/i, /^([aаαא]\.\s+[bбβב]|i\.\s+ii)\./i],
  [/^(?:-(?=\p{L})|\*(?=\p{L}[^*]*$))/u, /^../]
];

export const SECTION =
  /\b(week|unit|lesson|chapter|list|term|year|grade|set|group|level|part) ?#?\d/i;

export function stripMarkers(lines: string[]): string[] {
  const texts = lines.map((text) => text.trim());
  const markers = [MARKER];
  for (const [marker, opening] of DOUBTFUL) {
    const found = texts.flatMap((text) => marker.exec(text) ?? []);
    if (found.length > texts.length / 2 && opening.test(found.join(''))) markers.push(marker);
  }
  return texts.map((text) => text.replace(markers.find((each) => each.test(text)) ?? '', ''));
}

/** Markdown's emphasis, code and links. */
export function stripMarkup(text: string): string {
  return text
    .replace(/(\*\*|__|`)([^*_`]{1,300})\1/g, '$2')
    .replace(/(^|\s)([*_])(\p{L}[^*_]{0,300})\2(?!\p{L})/gu, '$1$3')
    .replace(/\[([^[\]]{1,300})\]\([^()\s]{1,300}\)/g, '$1');
}

/** How a line of several items opens, and where each of them starts. */
const SEVERAL = [
  [/^\d{1,4}[.)]\s/, /\s(?=\d{1,4}[.)]\s)/],
  [/^1 \D+ 2 \D+ 3 /, /\s(?=\d{1,4} )/],
  [/^[a-z]\)\s/, /\s(?=[a-z]\)\s)/]
];
/** A heading and its words, if it is the whole list or starts like “Week 1: cat, dog”. */
const LABELLED = [/^[^:,\t]+:( [^,]{1,20},)+ [^,]{1,20}$/, /(?:^([^:]+:)|,) /];

/** Gives each item of “1. cat 2. dog” or “• cat • dog” a line of its own, under the same number. */
export function unfold(lines: TableRow[]): TableRow[] {
  const isWholeList = lines.length === 1 && /,.*,/.test(lines[0].text);
  let count = 0;
  return lines.flatMap(({ line, text }) => {
    const isSection = /^\S+ ?#?\d+:/.test(text) && SECTION.test(text);
    const kinds = isSection || isWholeList ? [...SEVERAL, LABELLED] : SEVERAL;
    // Only the bullet that opens a line parts it. Another, such as a tick, belongs to a clue.
    const bullet = BULLET.test(text[0]) && RegExp(`(?=${text[0]})`);
    const start = bullet || kinds.find(([opening]) => opening.test(text))?.[1];
    const items = start ? text.split(start, LIMITS.listLines + 1).filter(Boolean) : [text];
    checkSize((count += items.length));
    // The senses within a clue are numbered from 1 again.
    const restarts = items.some((item, at) => parseInt(item) <= parseInt(items[at - 1]));
    return (restarts ? [text] : items).map((item) => rowOf(line, [item]));
  });
}
