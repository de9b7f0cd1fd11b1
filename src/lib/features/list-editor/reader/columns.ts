import { LIMITS } from '#lib/rules/limits.ts';
import { roleOf, type Role } from './headers.ts';
import { filledOf, hasLetters, isFilled, sampleOf, shareOf, wordCount } from './source.ts';
import type { TableRow } from './source.ts';

/** Its name from the header, or an empty one, and its first cells that hold anything. */
export type Column = { index: number; name: string; cells: string[] };

/** With `all`, every cell is a word. */
export type Sides = { words: number | 'all'; clues: number | 'none' };

export function columnsOf(rows: TableRow[], names: string[] = []): Column[] {
  const columns: Column[] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, index) => {
      if (!isFilled(cell)) return;
      columns[index] ??= { index, name: names[index]?.trim() ?? '', cells: [] };
      if (columns[index].cells.length < 200) columns[index].cells.push(cell.trim());
    });
  }
  return columns.filter(Boolean).slice(0, LIMITS.listColumns);
}

/** Whether most lines hold three or more words, and next to nothing that looks like a clue. */
export function isWordGrid(rows: TableRow[]): boolean {
  const lines = sampleOf(rows.filter((row) => filledOf(row).length > 1)).map(filledOf);
  const isWord = (cell: string): boolean => hasLetters(cell) && wordCount(cell) <= 3;
  return shareOf(lines, ({ length }) => length > 2) > 0.5 && shareOf(lines.flat(), isWord) >= 0.8;
}

const wordsPerCell = ({ cells }: Column): number =>
  cells.reduce((sum, cell) => sum + wordCount(cell), 0) / cells.length;

/** A deck or a part of speech, unlike a word or a clue, says the same again and again. */
const isLabel = ({ cells }: Column): boolean => 2 * new Set(cells).size < cells.length;

/** `isTyped` lists put the word first, even where it is a phrase, and their clue may be a number. */
export function sidesOf(columns: Column[], chosen: Partial<Sides>, isTyped: boolean): Sides {
  const named = (role?: Role): Column[] => columns.filter(({ name }) => roleOf(name) === role);
  const open = [...named('side'), ...named()]
    .filter(({ cells }) => shareOf(cells, hasLetters) >= 0.5)
    .sort((a, b) => (columns.length > 2 ? Number(isLabel(a)) - Number(isLabel(b)) : 0));
  const [first] = [...named('word'), ...open, ...columns];
  const clueLike = [...named('clue'), ...open, ...named('example'), ...(isTyped ? named() : [])];
  const second = clueLike.find((each) => each !== first);
  const isOpen = second && !isTyped && !named('word').length && !named('clue').length;
  const isLonger = isOpen && wordsPerCell(first) >= Math.max(3, 1.3 * wordsPerCell(second));
  const guess = isLonger ? [second.index, first.index] : [first?.index, second?.index];

  const words = chosen.words ?? guess.find((index) => index !== chosen.clues) ?? 0;
  const clues = chosen.clues ?? (guess[1] === words ? guess[0] : guess[1]) ?? 'none';
  return { words, clues: words === 'all' || clues === words ? 'none' : clues };
}
