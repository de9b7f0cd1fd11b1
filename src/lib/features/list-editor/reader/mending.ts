import { filledOf, isFilled, shareOf, wordCount, type TableRow } from './source.ts';

const THOUSANDS = / \d{1,3}(,\d{3})+\b[^,]*$/;

/** Tabs that only line the clues up make no columns, and nor does the comma of a sentence or of 1,000. */
export function mendCells(rows: TableRow[], separator?: string, header?: TableRow): TableRow[] {
  if (separator === '\t' && !header && rows.every((row) => filledOf(row).length <= 2))
    return rows.map((row) => (isFilled(row.cells[0]) ? { ...row, cells: filledOf(row) } : row));
  if (separator !== ',' && separator !== ';') return rows;
  const width = header?.cells.length ?? 2;
  return rows.map((row) => {
    if (row.cells.length <= width) return row;
    const isSpaced = row.cells.slice(1).every((cell) => /^( |$|\d{3}\b)/.test(cell));
    const cells: string[] = [];
    row.cells.forEach((cell, at) => {
      const isNumber = THOUSANDS.test(row.cells.slice(Math.max(1, at - 3), at + 1).join(separator));
      const runsOn = isNumber || (cell.startsWith(' ') && cells.length >= (isSpaced ? width : 1));
      cells.push(runsOn ? cells.pop() + separator + cell : cell);
    });
    return { ...row, cells };
  });
}

type RunOns = { joined: TableRow[]; isLikely: boolean } | undefined;

/** Joins each line that has no separator to a clue right above it. Gives nothing if none is. */
export function joinRunOns(rows: TableRow[], mayBeProse: boolean, separator = ''): RunOns {
  const joined: TableRow[] = [];
  const runOns: string[] = [];
  rows.forEach((row, at) => {
    const above = joined.at(-1)?.cells ?? [];
    if (row.cells.length === 1 && above.length > 1 && rows[at - 1].line === row.line - 1) {
      above[above.length - 1] += ` ${row.text}`;
      runOns.push(row.text);
    } else joined.push({ ...row, cells: [...row.cells] });
  });
  const isProse = (text: string): boolean =>
    wordCount(text) > (/^[,;]$/.test(separator) ? 2 : 1) || /^\s*[\d(]|\.$/.test(text);
  // Where blank lines part the cards, all that stands between two of them is one card.
  const cards = rows.filter(({ line }, at) => rows[at - 1]?.line !== line - 1);
  const areCards = cards.length > 2 && cards.length === joined.length;
  const isLikely = areCards || (mayBeProse && shareOf(runOns, isProse) >= 0.5);
  return separator && runOns.length ? { joined, isLikely } : undefined;
}
