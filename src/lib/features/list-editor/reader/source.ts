import { LIMITS } from '#lib/rules/limits.ts';
import type { PROBLEMS } from './messages.ts';

/** Why a line is no entry. */
export type Aside = 'title' | 'heading' | 'header' | 'comment' | 'divider' | 'prose';

/** A line of text is a row of one cell, until it is cut. */
export interface TableRow {
  /** Counted from 1: the line of a text, the row of a sheet, or the item of a JSON or XML file. */
  line: number;
  text: string;
  cells: string[];
  group?: string;
  aside?: Aside;
  /** A program wrote it, so it is never taken for a bullet or a heading. */
  isLiteral?: boolean;
}

/** It has the `names` of its columns where the format keeps them apart from the rows. */
export type Sheet = { name?: string; rows: TableRow[]; names?: string[] };
/** Gives nothing if the text is not CSV. */
export type CsvParser = (text: string, delimiter: string) => string[][] | undefined;
/** All that a format gives. */
export type Source = { sheets: Sheet[]; title?: string; parseCsv?: CsvParser };
export type ReadProblem = keyof typeof PROBLEMS;

/** Thrown from however deep in a format, and turned into its code at the reader's edge. */
export class Refusal extends Error {
  constructor(readonly problem: ReadProblem) {
    super(problem);
  }
}

export function checkSize(lines: number, cells = 0): void {
  if (cells > LIMITS.listCells) throw new Refusal('too-many-cells');
  if (lines > LIMITS.listLines) throw new Refusal('too-many-entries');
}

export const isFilled = (cell: string): boolean => /\S/.test(cell);
export const hasLetters = (cell: string): boolean => /\p{L}/u.test(cell);
export const wordCount = (text: string): number => text.trim().split(/\s+/, 20).length;
export const filledOf = ({ cells }: TableRow): string[] => cells.filter(isFilled);
export const isLone = (row: TableRow): boolean => filledOf(row).length === 1;
/** Guesses look no further than this many lines. */
export const sampleOf = <Item>(items: Item[]): Item[] => items.slice(0, 200);
export const shareOf = <Item>(items: Item[], test: (item: Item) => unknown): number =>
  items.length && items.filter(test).length / items.length;

export function rowOf(line: number, cells: string[], more?: Partial<TableRow>): TableRow {
  return { line, cells, text: cells.filter(isFilled).join(', '), ...more };
}

/** The records that hold anything, numbered by their place among them all. */
export function rowsOf(records: string[][], more?: Partial<TableRow>): TableRow[] {
  const rows = records.flatMap((each, at) =>
    each.some(isFilled) ? rowOf(at + 1, each, more) : []
  );
  checkSize(rows.length, rows.flatMap(filledOf).length);
  return rows;
}
