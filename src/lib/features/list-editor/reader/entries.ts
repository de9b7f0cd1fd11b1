import { tidy, tidyWord, type OwnWord } from '#lib/lists/ownWords.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import { withoutHeadingMarks } from './asides.ts';
import type { Sides } from './columns.ts';
import { filledOf, type Aside, type TableRow } from './source.ts';

export type Row = OwnWord & { line: number };

export interface Skipped {
  line: number;
  text: string;
  reason: Aside | 'extra column' | 'other group' | 'too long';
  /** What it becomes if it is taken back in. */
  entry: OwnWord;
}

/** The rows have their repeats, which the language decides, and those that cannot be played yet. */
export type Entries = { rows: Row[]; leftOut: Skipped[] };

export const textOfEntry = ({ word, clue }: OwnWord): string => (clue ? `${word} – ${clue}` : word);

/** Our export guards a formula with an apostrophe, and adds one to text that looks guarded already. */
export const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;
export const unguard = (cell: string): string =>
  FORMULA.test(cell) ? cell.replace(/^'/, '') : cell;

/** Around the last word of “cat, dog, and hen.” */
const LAST = /^ (and|or) |\.$/g;

function entriesOf(row: TableRow, { words, clues }: Sides): OwnWord[] {
  const bare = (word: string): string => (row.isLiteral ? word : word.replace(/[:,] *$/, ''));
  const entryOf = (word = '', clue = ''): OwnWord =>
    tidyWord({ word: unguard(bare(word)), clue: unguard(clue) });
  if (words !== 'all') return [entryOf(row.cells[words], clues === 'none' ? '' : row.cells[clues])];
  const cells = filledOf(row);
  return cells.map((cell) => entryOf(cell === cells.at(-1) ? cell.replace(LAST, '') : cell));
}

/** Each line of the table comes out as rows, or as left out. */
export function sortOut(table: TableRow[], sides: Sides, group?: string): Entries {
  const { rows, leftOut }: Entries = { rows: [], leftOut: [] };
  for (const row of table) {
    const { line } = row;
    const entries = entriesOf(row, sides).filter(({ word, clue }) => word || clue);
    if (row.aside || !entries.length) {
      const text = tidy(row.text);
      const isEntry = entries.length === 1 && entries[0].word && row.aside !== 'heading';
      const entry = isEntry ? entries[0] : { word: withoutHeadingMarks(text), clue: '' };
      leftOut.push({ line, text, reason: row.aside ?? 'extra column', entry });
      continue;
    }
    for (const entry of entries) {
      const isTooLong = entry.word.length + entry.clue.length > LIMITS.listEntryCharacters;
      const reason = group && row.group !== group ? 'other group' : isTooLong && 'too long';
      if (reason) leftOut.push({ line, text: textOfEntry(entry), reason, entry });
      else rows.push({ line, ...entry });
    }
  }
  return { rows, leftOut };
}
