import { languageTagged, suggestLanguage } from '#lib/languages/fitting.ts';
import type { Language } from '#lib/languages/language.ts';
import { DEFAULT_CODE, languageOf } from '#lib/languages/registry.ts';
import {
  identityOf,
  lengthProblem,
  ownClueIn,
  tidy,
  type OwnWord,
  type WordProblem
} from '#lib/lists/ownWords.ts';
import { revisionOf, rowsOf } from '#lib/lists/content.ts';
import type { SavedList } from '#lib/lists/wordList.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import { CLASSIC_LIVES, type Lives } from '#lib/rules/presets.ts';
import { textOfEntry, type Row, type Skipped } from './reader/entries.ts';
import type { ListReading } from './readList.ts';
import { checkRows } from './rowChecks.ts';

/** Drafts store these codes. */
export type LeftOutReason = Skipped['reason'] | 'duplicate' | 'you fixed or dropped it';

export type ListProblem =
  WordProblem | { code: 'unread-text' } | { code: 'no-words' } | { code: 'too-many' };

export interface LeftOutLine {
  line: number;
  text: string;
  reason: string;
  /** Its word and clue, where it was read as a row. */
  entry?: OwnWord;
}

/** A list while it is edited, without the input that is still being read. */
export interface Draft {
  id: string;
  /** The revision of the saved list that this began from. A new list has none. */
  base?: string;
  /** Unset until it is typed, or an input has a title. */
  name?: string;
  /** Unset until it is chosen or saved, and suggested meanwhile. */
  language?: string;
  /** The language that an input's column was named for. */
  columnLanguage?: string;
  lives: Lives;
  isShuffled: boolean;
  drawing: string;
  seconds?: number;
  isLowerCase?: true;
  clueKind?: string;
  asksSpelling?: true;
  rows: Row[];
  leftOut: LeftOutLine[];
  /** Pasted rows as they were before the teacher fixed or dropped them. */
  rejected: OwnWord[];
  /** How many the latest input had. */
  duplicates: number;
}

/** Unsaved work. Each opening of an editor has a key of its own, so no tab writes over another's. */
export interface KeptDraft {
  key: string;
  at: number;
  draft: Draft;
  /** Text in the box that could not be read as rows. */
  unread: string;
}

export function newDraft(id: string, drawing: string): Draft {
  const options = { lives: CLASSIC_LIVES, isShuffled: false, drawing };
  return { id, ...options, rows: [], leftOut: [], rejected: [], duplicates: 0 };
}

export function draftOf(list: SavedList): Draft {
  const { id, name, lives, isShuffled, drawing, seconds, isLowerCase, clueKind, asksSpelling } =
    list;
  const options = { lives, isShuffled, seconds, isLowerCase, clueKind, asksSpelling };
  const language = list.language ?? DEFAULT_CODE;
  const rows = rowsOf(list).map((row, index) => ({ ...row, line: index + 1 }));
  return { ...newDraft(id, drawing), base: revisionOf(list), name, language, ...options, rows };
}

export function lastLineOf({ rows, leftOut }: Draft): number {
  return [...rows, ...leftOut].reduce((last, { line }) => Math.max(last, line), 0);
}

/** The one that was chosen or saved, or else a suggestion for its rows and those being read. */
export function languageOfDraft(draft: Draft, own: Language[], reading?: ListReading): Language {
  if (draft.language || draft.base) return languageOf(draft.language);
  const named = languageTagged(draft.columnLanguage ?? reading?.language ?? '');
  const rows = [...draft.rows, ...(reading?.rows ?? [])];
  return suggestLanguage(
    rows.map(({ word }) => word),
    named ? [named, ...own] : own
  );
}

const keyOf = ({ word, clue }: OwnWord): string => `${word}\n${clue}`;

/**
 * Adds the reading's rows after the draft's own, none of which changes. One that is read again
 * starts after the same line as before, and so goes around those of its rows that were changed.
 */
export function withReading(
  draft: Draft,
  reading: ListReading,
  language = languageOf(draft.language),
  startsAfter?: number
): Draft {
  const isAgain = startsAfter !== undefined;
  const after = startsAfter ?? lastLineOf(draft);
  const known = new Set(checkRows(draft.rows, language).map(({ identity }) => identity));
  const added = new Map<string, Row>();
  const rejected = new Set(draft.rejected.map(keyOf));
  const rejectedWords = new Set(draft.rejected.flatMap(({ word }) => word || []));
  // Another choice gives the same word another clue, or swaps the two.
  const isRejected = (entry: OwnWord): boolean =>
    rejected.has(keyOf(entry)) ||
    (isAgain && (rejectedWords.has(entry.word) || rejected.has(keyOf(swapped(entry)))));
  const own = new Set(draft.rows.map(({ line, word }) => `${line - after} ${word}`));
  const rows = [...draft.rows];
  const leftOut: LeftOutLine[] = reading.leftOut
    .filter(({ line, entry }) => !own.has(`${line} ${entry.word}`))
    .map((each) => ({ ...each, line: each.line + after }));

  for (const { line: ownLine, ...entry } of reading.rows) {
    if (own.has(`${ownLine} ${entry.word}`)) continue;
    const line = ownLine + after;
    const leaveOut = (reason: LeftOutReason): void =>
      void leftOut.push({ line, text: textOfEntry(entry), reason, entry });
    const identity = identityOf(entry.word, language.alphabet);
    const first = entry.word ? added.get(identity) : undefined;
    if (first) first.clue ||= entry.clue;
    if (first || (entry.word && known.has(identity))) leaveOut('duplicate');
    else if (isRejected(entry)) leaveOut('you fixed or dropped it');
    else {
      rows.push({ ...entry, line });
      added.set(identity, rows[rows.length - 1]);
    }
  }
  return {
    ...draft,
    name: draft.name ?? (reading.name || undefined),
    columnLanguage: draft.columnLanguage ?? reading.language,
    rows: isAgain ? rows.sort((a, b) => a.line - b.line) : rows,
    leftOut: [...draft.leftOut, ...leftOut.sort((a, b) => a.line - b.line)],
    duplicates: leftOut.filter(({ reason }) => reason === 'duplicate').length
  };
}

export const swapped = <Entry extends OwnWord>(entry: Entry): Entry => ({
  ...entry,
  word: ownClueIn(entry),
  clue: entry.word
});

/** Lines that were left out because their words repeated come back, where their clues do not. */
export function withSidesSwapped(draft: Draft): Draft {
  const rows = draft.rows.map(swapped);
  const { alphabet } = languageOf(draft.language);
  const known = new Set(rows.map(({ word }) => identityOf(tidy(word), alphabet)));
  const leftOut: LeftOutLine[] = [];
  for (const each of draft.leftOut) {
    const entry = each.entry?.clue ? swapped(each.entry) : undefined;
    if (entry && each.reason === 'duplicate' && !known.has(identityOf(entry.word, alphabet))) {
      known.add(identityOf(entry.word, alphabet));
      rows.push({ ...entry, line: each.line });
    } else leftOut.push({ ...each, entry: entry ?? each.entry });
  }
  const duplicates = Math.max(0, draft.duplicates - (rows.length - draft.rows.length));
  return {
    ...draft,
    columnLanguage: undefined,
    rows: rows.sort((a, b) => a.line - b.line),
    leftOut,
    duplicates
  };
}

export function listOfDraft(
  draft: Draft,
  checked = checkRows(draft.rows, languageOf(draft.language))
): SavedList {
  const { id, lives, isShuffled, drawing, seconds, isLowerCase, clueKind, asksSpelling } = draft;
  const options = { lives, isShuffled, drawing, seconds, isLowerCase, clueKind, asksSpelling };
  const words: OwnWord[] = [];
  const unplayable: SavedList['unplayable'] = [];
  checked.forEach(({ entry, problem }, place) =>
    problem ? unplayable.push({ ...entry, place }) : words.push(entry)
  );
  const language = draft.language === DEFAULT_CODE ? undefined : draft.language;
  const list = { id, name: tidy(draft.name ?? ''), language, words, ...options };
  return unplayable.length ? { ...list, unplayable } : list;
}

/** Why a list cannot be saved, played or shared, or nothing if it can. */
export function listProblem({ name, words }: SavedList): ListProblem | undefined {
  if (!words.length) return { code: 'no-words' };
  return words.length > LIMITS.listEntries ? { code: 'too-many' } : lengthProblem('name', name);
}
