import { readLog } from '#lib/client/log.ts';
import type { Shelves } from '#lib/client/storage.ts';
import { newRound, statusOf } from '#lib/game/round.ts';
import type { Lives } from '#lib/game/presets.ts';
import { wordBookOf, type MetWord } from '#lib/game/wordBook.ts';
import { Game } from './game.svelte.ts';

const NAME = 'practice';

/** Deals the missed words, the one met longest ago first, until each has been won. */
export class Practice {
  readonly game: Game;
  /** Nothing until the log has been read. */
  missed: MetWord[] | undefined = $state.raw();
  isDone = $state(false);

  readonly #shelves: Shelves;
  readonly #lives: Lives;

  constructor(shelves: Shelves, lives: Lives) {
    this.#shelves = shelves;
    this.#lives = lives;
    this.game = new Game(shelves);
  }

  async open(): Promise<void> {
    const saved = this.game.saved(NAME);
    if (!saved || statusOf(saved.round) !== 'playing') return this.next();
    await this.#readMissed();
    this.game.show(NAME, saved);
  }

  async next(): Promise<void> {
    const oldest = (await this.#readMissed()).at(-1);
    this.isDone = !oldest;
    if (oldest)
      this.game.begin(NAME, {
        mode: 'practice',
        round: newRound(oldest.word, this.#lives),
        clue: oldest.clue
      });
  }

  async #readMissed(): Promise<MetWord[]> {
    return (this.missed = wordBookOf(await readLog(this.#shelves)).filter(
      ({ isMissed }) => isMissed
    ));
  }
}
