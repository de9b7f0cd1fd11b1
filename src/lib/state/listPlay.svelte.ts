import { lookUp } from '#lib/client/dictionary.ts';
import type { Shelves } from '#lib/client/storage.ts';
import {
  entriesOf,
  NEW_RUN,
  nextOf,
  remainingOf,
  withResult,
  type ListRun
} from '#lib/game/listRun.ts';
import { maskWords } from '#lib/game/masking.ts';
import { newRound, statusOf } from '#lib/game/round.ts';
import type { OwnWord } from '#lib/sharing/ownWords.ts';
import { roundShelf } from '#lib/sharing/saved.ts';
import { runShelf } from '#lib/sharing/savedExtras.ts';
import type { WordList } from '#lib/sharing/wordList.ts';
import { Game } from './game.svelte.ts';
import { Stored } from './stored.svelte.ts';

/** A round never waits long for a definition: without one, Hint can still fetch it. */
const DEFINITION_WAIT_MS = 1500;

async function definitionOf(word: string): Promise<string | undefined> {
  const giveUp = new Promise<undefined>((resolve) => setTimeout(resolve, DEFINITION_WAIT_MS));
  const entry = await Promise.race([lookUp(word).catch(() => undefined), giveUp]);
  return entry && maskWords(entry.senses[0].definition, [entry.word]);
}

/** One pass through a list, with its progress kept. */
export class ListPlay {
  readonly game: Game;
  readonly run: Stored<ListRun>;
  isFinished = $state(false);

  readonly #shelves: Shelves;
  readonly #list: WordList;
  readonly #name: string;

  constructor(shelves: Shelves, list: WordList, name: string) {
    this.#shelves = shelves;
    this.#list = list;
    this.#name = name;
    this.game = new Game(shelves);
    this.run = new Stored(shelves, runShelf(name), NEW_RUN);
    this.game.onMove((_, round) => {
      const status = statusOf(round);
      if (status !== 'playing')
        this.run.set(withResult(this.run.load(), round.answer, status === 'won'));
    });
  }

  get entries(): OwnWord[] {
    return entriesOf(this.run.value, this.#list.words);
  }

  get remaining(): OwnWord[] {
    return remainingOf(this.run.value, this.#list.words);
  }

  async open(): Promise<void> {
    this.run.load();
    // The missed words that were being retried have since been edited away.
    if (!this.entries.length) return this.restart(NEW_RUN);
    if (!this.#resume(this.entries)) await this.next();
  }

  async next(): Promise<void> {
    this.run.load();
    // Another tab may have begun the next word already.
    if (this.#resume(this.remaining)) return;
    const entry = nextOf(this.remaining, this.#list.isShuffled, Math.random);
    if (!entry) {
      this.#shelves.remove(roundShelf(this.#name).key);
      this.isFinished = true;
      return;
    }
    const definition = entry.clue ? undefined : await definitionOf(entry.word);
    const clue = definition
      ? { clue: definition, isDictionaryClue: true }
      : { clue: entry.clue || undefined };
    this.game.begin(this.#name, {
      mode: 'list',
      round: newRound(entry.word, this.#list.lives),
      ...clue
    });
    this.isFinished = false;
  }

  restart(run: ListRun): Promise<void> {
    this.run.set(run);
    this.#shelves.remove(roundShelf(this.#name).key);
    return this.next();
  }

  /** Takes up the saved round if it is for one of these words, with any edits made to the list since. */
  #resume(entries: OwnWord[]): boolean {
    const saved = this.game.saved(this.#name);
    const entry = entries.find(({ word }) => word === saved?.round.answer);
    if (!saved || !entry) return false;
    const clue = entry.clue ? { clue: entry.clue, isDictionaryClue: undefined } : {};
    const round = saved.round.moves ? saved.round : newRound(entry.word, this.#list.lives);
    this.game.show(this.#name, { ...saved, ...clue, round });
    return true;
  }
}
