import { newId } from '#lib/client/ids.ts';
import { formatCount } from '#lib/game/phrasing.ts';
import { CLASSIC_LIVES, type Lives } from '#lib/game/presets.ts';
import { failure, success, type Result } from '#lib/game/result.ts';
import { LIMITS } from '#lib/sharing/limits.ts';
import type { ListReading, Row, SkippedLine } from '#lib/sharing/lists/rows.ts';
import { identityOf, lengthProblem, problemOf, tidy, tidyWord } from '#lib/sharing/ownWords.ts';
import { contentOf, type SavedList } from '#lib/sharing/wordList.ts';

export interface Draft extends ListReading {
  id: string;
  pasted: string;
  lives: Lives;
  isShuffled: boolean;
  hasSnowman: boolean;
  /** The teacher typed the name, so a title in the next paste does not replace it. */
  isNamed: boolean;
  /** Rows were changed in the preview, or came from a saved list: reading again must not undo that. */
  isEdited: boolean;
  /** A reading that waits, because taking it would undo those changes. */
  held?: ListReading;
  /** The saved list that this draft is an edit of, as it then was. */
  base?: SavedList;
}

export function newDraft(hasSnowman: boolean): Draft {
  const reading = { name: '', rows: [], duplicates: 0, skipped: [], notes: [] };
  const options = { lives: CLASSIC_LIVES, isShuffled: false, hasSnowman };
  return { id: newId(), pasted: '', isNamed: false, isEdited: false, ...reading, ...options };
}

/** The list in the editor. */
export class ListDraft {
  value: Draft;

  /** Why each row cannot be played, where it cannot. */
  readonly rowProblems = $derived.by(() => {
    const firstRows: Record<string, Row | undefined> = Object.create(null);
    return this.value.rows.map((row) => {
      const entry = tidyWord(row);
      const problem = problemOf(entry);
      if (problem) return problem;
      const first = (firstRows[identityOf(entry.word)] ??= row);
      return first === row ? undefined : `It repeats line ${first.line}.`;
    });
  });

  readonly words = $derived.by(() =>
    this.value.rows.filter((_, index) => !this.rowProblems[index]).map(tidyWord)
  );

  readonly list: Result<SavedList> = $derived.by(() => {
    const { id, lives, isShuffled, hasSnowman } = this.value;
    const name = tidy(this.value.name);
    if (this.value.held)
      return failure('New words are waiting above. First add them, or replace the list with them.');
    if (!this.words.length) return failure('The list has no words that can be played.');
    if (this.words.length > LIMITS.listEntries) {
      return failure(`The list is past the limit of ${formatCount(LIMITS.listEntries)} entries.`);
    }
    const longName = lengthProblem('name', name, LIMITS.listNameCharacters);
    return longName
      ? failure(longName)
      : success({ id, name, words: this.words, lives, isShuffled, hasSnowman });
  });

  constructor(draft: Draft) {
    this.value = $state.raw(draft);
  }

  change(part: Partial<Draft>): void {
    this.value = { ...this.value, ...part };
  }

  /** Puts a reading in place of the rows. */
  take(reading: ListReading): void {
    const title = [...reading.name].slice(0, LIMITS.listNameCharacters).join('');
    this.change({
      ...reading,
      name: this.value.isNamed ? this.value.name : title,
      isEdited: false,
      held: undefined
    });
  }

  append(reading: ListReading): void {
    const known = this.value.rows.map(({ word }) => identityOf(tidy(word)));
    const fresh = reading.rows.filter(({ word }) => !known.includes(identityOf(word)));
    const after = this.#lastLine();
    const moved = <Item extends { line: number }>(item: Item): Item => ({
      ...item,
      line: item.line + after
    });
    const duplicates = reading.duplicates + reading.rows.length - fresh.length;
    this.change({
      duplicates,
      skipped: reading.skipped.map(moved),
      notes: reading.notes,
      pasted: '',
      held: undefined
    });
    this.#setRows([...this.value.rows, ...fresh.map(moved)]);
  }

  edit(base: SavedList): void {
    const { words, ...list } = base;
    const rows = words.map((word, index) => ({ ...word, line: index + 1 }));
    this.value = { ...newDraft(false), ...list, rows, base, isNamed: true, isEdited: true };
  }

  /**
   * Whether saving would destroy something: the saved list has changed since this draft began, or
   * other words altogether were read in its place.
   */
  wouldOverwrite(stored: SavedList | undefined): boolean {
    if (!stored) return false;
    const { base, isEdited } = this.value;
    const sharesAWord = stored.words.some((old) =>
      this.words.some(({ word }) => word === old.word)
    );
    return !base || contentOf(base) !== contentOf(stored) || !(isEdited || sharesAWord);
  }

  changeRow(row: Row, part: Partial<Row>): void {
    this.#setRows(this.value.rows.map((each) => (each === row ? { ...row, ...part } : each)));
  }

  dropRow(row: Row): void {
    this.#setRows(this.value.rows.filter((each) => each !== row));
  }

  addRow(): void {
    this.#setRows([...this.value.rows, { word: '', clue: '', line: this.#lastLine() + 1 }]);
  }

  restore(skipped: SkippedLine): void {
    const row = { word: skipped.text, clue: '', line: skipped.line };
    this.change({ skipped: this.value.skipped.filter((each) => each !== skipped) });
    this.#setRows([...this.value.rows, row].sort((a, b) => a.line - b.line));
  }

  swap(): void {
    this.#setRows(
      this.value.rows.map(({ word, clue, line }) => ({ word: clue, clue: word, line }))
    );
  }

  #setRows(rows: Row[]): void {
    this.change({ rows, isEdited: true });
  }

  #lastLine(): number {
    return this.value.rows.at(-1)?.line ?? 0;
  }
}
