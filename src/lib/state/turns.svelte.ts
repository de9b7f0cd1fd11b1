import { takeEarlyKeys } from '#lib/client/earlyInput.ts';
import { isLetter, type Letter } from '#lib/game/letters.ts';
import type { Game } from './game.svelte.ts';

/** A live region is not read out if it already has its text when it joins the page. */
const FIRST_WORDS_DELAY_MS = 150;

/** One visit to a board: the letters that go to its round, and what is spoken back. */
export class Turns {
  spoken = $state('');
  /** Whether the player has moved in this round on this visit, rather than come back to it. */
  hasMoved = $state(false);

  readonly #game: Game;
  #waiting: Letter[] = [];
  #firstWords: ReturnType<typeof setTimeout> | undefined;
  #isLive = false;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Returns a function that ends the visit. */
  start(): () => void {
    this.#waiting = takeEarlyKeys()
      .map((key) => key.toLowerCase())
      .filter(isLetter);
    this.#firstWords = setTimeout(() => this.say(this.#game.statusMessage), FIRST_WORDS_DELAY_MS);
    const stopListening = this.#game.onMove(() => {
      this.hasMoved = true;
      this.say(this.#game.statusMessage);
    });
    return () => {
      clearTimeout(this.#firstWords);
      stopListening();
    };
  }

  /** A round has taken the board: it gets the letters that were pressed while it was on its way. */
  begin(): void {
    this.hasMoved = false;
    if (this.#isLive) this.say(this.#game.statusMessage);
    this.#waiting.splice(0).forEach(this.#game.makeGuess);
  }

  guess(letter: Letter): void {
    if (!this.#game.play) this.#waiting.push(letter);
    else if (!this.#game.guessedLetters.includes(letter)) this.#game.makeGuess(letter);
    else this.say(`${letter.toUpperCase()} has been tried already.`);
  }

  say(text: string): void {
    clearTimeout(this.#firstWords);
    this.#isLive = true;
    // The same text twice would be spoken only once.
    this.spoken = text === this.spoken ? `${text}\u00a0` : text;
  }

  add(text: string): void {
    this.say(`${this.spoken || this.#game.statusMessage} ${text}`);
  }
}
