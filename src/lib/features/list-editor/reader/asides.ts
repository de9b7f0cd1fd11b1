import { findHeader } from './headers.ts';
import { SECTION } from './markers.ts';
import { isLone, sampleOf, shareOf, wordCount, type Aside, type TableRow } from './source.ts';

export const withoutHeadingMarks = (text: string): string => text.trim().replace(/^#+\s+|:$/g, '');

/** What a line's own form says that it is, wherever it stands. */
export function asideOf(line: string): Aside | undefined {
  const text = line.trim();
  if (/^#{1,6}\s/.test(text)) return 'heading';
  if (/^(\/\/|```|<!--|"?sep=.?"?$)|^(name|date|class):?\s*_{3}/i.test(text)) return 'comment';
  return /^[-=_*~#–—:|+,\s]{3,}$/.test(text) ? 'divider' : undefined;
}

/** “Week 4” or “Pets:”. Where colons bring the clues, “dog:” is a word that lacks one. */
function isHeading(row: TableRow): boolean {
  const isLabel = /^\p{Lu}.*:$/u.test(row.text.trim()) || row.text.search(SECTION) === 0;
  return isLabel && (isLone(row) || row.cells.every((cell) => SECTION.test(cell)));
}

/** It starts with a capital, and stands apart from the lines below or alone lacks a clue. */
function isTitle([first, ...rest]: TableRow[]): boolean {
  if (!rest.length || first.isLiteral || !isLone(first)) return false;
  const [gap, ...gaps] = rest.map((row, at) => row.line - (rest[at - 1] ?? first).line > 1);
  const standsApart = gap && gaps.length > 0 && shareOf(gaps, Boolean) < 0.3;
  return /^\s*\p{Lu}/u.test(first.text) && (standsApart || !rest.some(isLone));
}

/** `top` is the list's name: the first title or heading above the entries, or a few words of prose. */
type Sifted = { rows: TableRow[]; header?: TableRow; top: string };

/** Gives each row its group, and its `aside` if it is a title, header, heading or comment. */
export function sift(table: TableRow[], hasHeader?: boolean, separator?: string): Sifted {
  let heading: string | undefined;
  const rows = table.map((row): TableRow => {
    const own = row.isLiteral ? undefined : (asideOf(row.text) ?? (isHeading(row) && 'heading'));
    const aside = own || row.aside;
    if (aside === 'heading') heading = withoutHeadingMarks(row.text);
    return { ...row, aside, group: row.group ?? heading };
  });
  const body = rows.filter(({ aside }) => !aside);
  const { row: candidate, isLikely } = findHeader(body);
  const isRuledOff = separator === '|' && rows[rows.indexOf(body[0]) + 1]?.aside === 'divider';
  const header = (hasHeader ?? (isLikely || isRuledOff)) ? candidate : undefined;
  const start = header ? body.indexOf(header) : Number(isTitle(sampleOf(body)));
  body.forEach((row, at) => {
    if (at < start) row.aside = 'title';
    else if (row === header || (row.text === header?.text && !row.isLiteral)) row.aside = 'header';
  });
  const first = rows.find(({ aside, text }) =>
    aside === 'prose' ? wordCount(text) <= 6 : !aside || aside === 'title' || aside === 'heading'
  );
  return { rows, header, top: first?.aside ? withoutHeadingMarks(first.text) : '' };
}
