import { identityOf } from '#lib/lists/ownWords.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import { sift } from './asides.ts';
import { columnsOf, isWordGrid, sidesOf, type Column, type Sides } from './columns.ts';
import { tableOf } from './cutting.ts';
import { sortOut, type Entries } from './entries.ts';
import { joinRunOns, mendCells } from './mending.ts';
import { MARKS } from './separators.ts';
import { Refusal, type ReadProblem, type Source } from './source.ts';

/** What the teacher has chosen. The rest is guessed. */
export interface Choices extends Partial<Sides> {
  encoding?: string;
  sheet?: number;
  separator?: string;
  hasHeader?: boolean;
  /** Whether a line with no separator continues the clue above it. */
  joinsLines?: boolean;
  group?: string;
}

export interface Reading extends Entries {
  /** A title found in the list, or empty. */
  name: string;
  /** The choices that apply, and their options. Another may cure the problem, if there is one. */
  layout?: Choices & Sides & { sheets: string[]; groups: string[]; columns: Column[] };
  problem?: ReadProblem;
}

function problemOf({ rows, leftOut }: Entries): ReadProblem | undefined {
  const entries = new Set(rows.map(({ word, line }) => identityOf(word) || line));
  if (entries.size) return entries.size > LIMITS.listEntries ? 'too-many-entries' : undefined;
  return leftOut.some(({ reason }) => reason === 'too long') ? 'too-long' : 'no-words';
}

function readSource({ sheets, title, parseCsv }: Source, choices: Choices): Reading {
  // A cover sheet of a line or two is passed over.
  const firstList = sheets.findIndex(({ rows }) => rows.length > 2);
  const sheet = choices.sheet ?? Math.max(0, firstList);
  if (!sheets[sheet]?.rows.length) throw new Refusal('no-words');
  const { rows: table, names, separator } = tableOf(sheets[sheet], choices.separator, parseCsv);
  const { rows: sifted, header, top } = sift(table, !names && choices.hasHeader, separator);
  const cut = sifted.filter(({ aside }) => !aside);
  const isTyped = MARKS.has(separator ?? '');

  const isGrid = !header && !names && isWordGrid(cut);
  const isAllWords = choices.words === undefined ? isGrid : choices.words === 'all';
  const runOns = isAllWords ? undefined : joinRunOns(cut, !isTyped && !header, separator);
  const joinsLines = runOns && (choices.joinsLines ?? runOns.isLikely);
  const joined = runOns && joinsLines ? runOns.joined : cut;
  const body = isAllWords || isGrid ? joined : mendCells(joined, separator, header);

  const columns = columnsOf(body, names ?? header?.cells);
  const sides = sidesOf(columns, isAllWords ? { words: 'all' } : choices, isTyped);
  const groups = [...new Set(body.flatMap(({ group }) => group ?? []))].slice(0, LIMITS.listGroups);
  const group = groups.find((each) => each === choices.group);

  const inOrder = [...sifted.filter(({ aside }) => aside), ...body].sort((a, b) => a.line - b.line);
  const entries = sortOut(inOrder, sides, group);
  const hasHeader = names ? undefined : Boolean(header);
  const options = { sheets: sheets.map(({ name = '' }) => name), groups, columns };
  const layout = { ...options, ...sides, sheet, separator, hasHeader, joinsLines, group };
  const problem = problemOf(entries);
  if (problem) return { name: '', rows: [], leftOut: [], layout, problem };
  return { name: group ?? (title || top), ...entries, layout };
}

/** Chooses the words and the clues, whatever the format. */
export function read(open: () => Source, choices: Choices = {}): Reading {
  try {
    return readSource(open(), choices);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { name: '', rows: [], leftOut: [], problem: error.problem };
  }
}
