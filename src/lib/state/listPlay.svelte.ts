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
    const saved = this.game.saved(this.#name);
    const entry = this.entries.find(({ word }) => word === saved?.round.answer);
    if (!saved || !entry) return this.next();
    // The clue may have been edited since the round was dealt.
    const clue = entry.clue ? { clue: entry.clue, isDictionaryClue: undefined } : {};
    this.game.show(this.#name, { ...saved, ...clue });
  }

  async next(): Promise<void> {
    this.run.load();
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
    return this.next();
  }
}
