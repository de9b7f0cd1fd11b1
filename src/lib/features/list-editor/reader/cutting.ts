import { asideOf } from './asides.ts';
import { stripMarkers, stripMarkup, unfold } from './markers.ts';
import { cardsOf, guessSeparator, MARKS } from './separators.ts';
import { checkSize, isLone, rowOf, shareOf } from './source.ts';
import type { CsvParser, Sheet, TableRow } from './source.ts';

type Table = Sheet & { separator?: string };

/** A row of a Markdown table, or a line that opens with its word in bold. */
const MARKED_UP = /^(\||\*\*.+\*\*.)/;
/** A word or two in lower case, which has only lost its number. */
const ENTRY = /^\p{Ll}\S*( \S+)?( [-–—] |$)/u;

/** In typed text a quote is ordinary unless it encloses a whole cell, so `"Boo" it said` stays. */
function parseTyped(text: string, delimiter: string): string[][] {
  const end = `${delimiter ? `${delimiter.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}|` : ''}\\n|$`;
  const cell = new RegExp(`(?: {0,3}"([^"]*(?:""[^"]*)*)" {0,3}?|([^\\n]*?))(${end})`, 'g');
  const records: string[][] = [[]];
  let count = 0;
  for (const [, quoted, plain, stop] of text.matchAll(cell)) {
    records[records.length - 1].push(quoted?.replaceAll('""', '"') ?? plain);
    checkSize(0, ++count);
    if (stop === '\n') records.push([]);
    if (!stop) break;
  }
  return records;
}

export function cutAt(lines: TableRow[], delimiter: string, parseCsv?: CsvParser): TableRow[] {
  const whole = lines.map(({ text }) => text).join('\n');
  const records = whole ? (parseCsv?.(whole, delimiter) ?? parseTyped(whole, delimiter)) : [];
  let at = 0;
  const rows = records.map((cells) => {
    const { line, text, aside } = lines[at];
    at += cells.join('').split('\n').length;
    return rowOf(line, cells, { aside, isLiteral: text.startsWith('"') });
  });
  return rows.filter(({ text }) => text);
}

/** People mix their marks, so a line that lacks the list's own is parted at another. */
function cutOnce(row: TableRow, mark: RegExp): TableRow {
  const parted = row.text.replace(mark.test(row.text) ? mark : /\t| [-–—=] |: /, '\n');
  return { ...row, cells: parted.split('\n') };
}

/** Takes the numbers and bullets off a table's first column. */
function withoutMarkers(rows: TableRow[]): TableRow[] {
  const firsts = stripMarkers(rows.map(({ cells }) => cells[0]));
  return rows.map((row, at) =>
    row.isLiteral ? row : { ...row, cells: [firsts[at], ...row.cells.slice(1)] }
  );
}

/** Whether the list has bullets or numbers, so that a line without one is prose. */
function isItemized(texts: string[], isItem: boolean[]): boolean {
  const isProse = (text: string): boolean => /^#{1,6} |^\p{Lu}.*[.!?]$/u.test(text);
  // Markdown can hold any amount of prose around a short list.
  const isMarkdown = texts.some((text) => asideOf(text) === 'heading');
  const counted = isItem.filter((is, at) => is || !isMarkdown || !isProse(texts[at]));
  // In a table or on cards, the numbers are those of a cell's own lines.
  const isTable = texts.some((text, at) => !isItem[at] && /(^|[,;])"|\S\t/.test(text));
  const least = Math.max(texts.some(isProse) ? 0.2 : 0.5, 2 / counted.length);
  return !isTable && shareOf(counted, Boolean) >= least;
}

/** A sheet of one column is text, which is cut into cells at the separator. */
export function tableOf({ rows, names }: Sheet, chosen?: string, parseCsv?: CsvParser): Table {
  if (names) return { rows, names };
  if (rows.some((row) => row.isLiteral || !isLone(row))) return { rows: withoutMarkers(rows) };
  const lines = unfold(chosen === '' ? rows : cardsOf(rows));
  const texts = lines.map(({ text }) => text);
  const stripped = stripMarkers(texts);
  const isItem = texts.map((text, at) => text.trim() !== stripped[at] || MARKED_UP.test(text));
  const hasProse = isItemized(texts, isItem);
  const lineOf = (text: string, at: number): TableRow => {
    if (isItem[at]) return rowOf(lines[at].line, [stripMarkup(text)]);
    const isProse = hasProse && !(isItem[at - 1] && ENTRY.test(text));
    return rowOf(lines[at].line, [text], { aside: isProse ? 'prose' : undefined });
  };
  const bare = stripped.map((text, at) => lineOf(text.replace(/[,;\s]{1,200}$/, ''), at));
  const entries = bare.flatMap(({ text, aside }) => (aside || asideOf(text) ? [] : text));
  const separator = chosen ?? /^"?sep=(.)"?\s*$/i.exec(texts[0])?.[1] ?? guessSeparator(entries);

  const mark = MARKS.get(separator);
  if (mark) return { separator, rows: bare.flatMap((row) => (row.text ? cutOnce(row, mark) : [])) };
  if (!separator) return { separator, rows: cutAt(bare, separator) };
  // The markers stay on until the cut, because a header may count them as a column.
  return { separator, rows: withoutMarkers(cutAt(texts.map(lineOf), separator, parseCsv)) };
}
