import { toStore, type Readable } from 'svelte/store';
import { newId } from '#lib/client/ids.ts';
import type { Shelves } from '#lib/client/storage.ts';
import { describeTurn } from '#lib/game/announcements.ts';
import type { Letter } from '#lib/game/letters.ts';
import type { Play } from '#lib/game/play.ts';
import {
  guess,
  guessesOf,
  livesLeft,
  patternOf,
  statusOf,
  type Round,
  type Status
} from '#lib/game/round.ts';
import { finishedShelf, roundShelf } from '#lib/sharing/saved.ts';

export interface GameView {
  word: string;
  puzzle: string;
  guessedLetters: Letter[];
  remainingGuesses: number;
  status: Status | 'waiting';
  statusMessage: string;
  makeGuess: (letter: Letter) => void;
}

type MoveListener = (before: Round, after: Round) => void;

/** One round of any mode, saved at every move. Also a store, so `$game` works. */
export class Game implements GameView, Readable<GameView> {
  play: Play | undefined = $state.raw();
  /** Goes up whenever another round takes the board. */
  deals = $state(0);

  readonly round = $derived(this.play?.round);
  readonly word = $derived(this.round?.answer ?? '');
  readonly puzzle = $derived(this.round ? patternOf(this.round) : '');
  readonly guessedLetters = $derived(this.round ? guessesOf(this.round) : []);
  readonly remainingGuesses = $derived(this.round ? livesLeft(this.round) : 0);
  readonly status: GameView['status'] = $derived(this.round ? statusOf(this.round) : 'waiting');
  readonly statusMessage = $derived(this.round ? describeTurn(this.round) : '');

  readonly #shelves: Shelves;
  #listeners: MoveListener[] = [];
  #name = '';

  constructor(shelves: Shelves) {
    this.#shelves = shelves;
  }

  readonly subscribe: Readable<GameView>['subscribe'] = (run, invalidate) =>
    toStore((): GameView => {
      const { word, puzzle, guessedLetters, remainingGuesses, status, statusMessage, makeGuess } =
        this;
      return { word, puzzle, guessedLetters, remainingGuesses, status, statusMessage, makeGuess };
    }).subscribe(run, invalidate);

  readonly makeGuess = (letter: Letter): void => this.move((round) => guess(round, letter));

  saved(name: string): Play | undefined {
    return this.#shelves.read(roundShelf(name));
  }

  /** Puts a round on the board, or clears it. Its moves are saved under `name`. */
  show(name: string, play: Play | undefined): void {
    this.#name = name;
    this.play = play;
    this.deals += 1;
  }

  begin(name: string, play: Play): void {
    this.show(name, play);
    this.#shelves.write(roundShelf(name), play);
  }

  move(rule: (round: Round) => Round): void {
    if (!this.play) return;
    const before = this.play.round;
    const latest = this.#latestRound(this.play);
    const round = rule(latest);
    if (round === before) return;
    this.play = { ...this.play, round };
    if (round !== latest) this.#save(this.play);
    this.#listeners.forEach((listener) => listener(before, round));
  }

  /** Returns a function that stops listening. */
  onMove(listener: MoveListener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((each) => each !== listener));
  }

  #save(play: Play): void {
    this.#shelves.write(roundShelf(this.#name), play);
    if (statusOf(play.round) === 'playing') return;
    const id = play.date ?? newId();
    this.#shelves.write(finishedShelf(id), { ...play, id, at: Date.now() });
  }

  /** A daily puzzle has one attempt, however many tabs show it. Other rounds belong to their tab. */
  #latestRound({ date, round }: Play): Round {
    const saved = date ? this.saved(this.#name)?.round : undefined;
    return saved && saved.moves.length > round.moves.length ? saved : round;
  }
}
