import schedule from '#generated/daily.json';
import { readLog } from '#lib/client/log.ts';
import type { Shelves } from '#lib/client/storage.ts';
import { chooseDate, dailyWord, type DateProblem } from '#lib/game/daily.ts';
import type { FinishedPlay } from '#lib/game/play.ts';
import { CLASSIC_LIVES } from '#lib/game/presets.ts';
import { newRound } from '#lib/game/round.ts';
import { Game } from './game.svelte.ts';

export class DailyPlay {
  readonly game: Game;
  problem: DateProblem | undefined = $state();
  /** The daily rounds that have been finished, on their day or later. */
  finished: FinishedPlay[] = $state.raw([]);

  readonly #shelves: Shelves;

  constructor(shelves: Shelves) {
    this.#shelves = shelves;
    this.game = new Game(shelves);
  }

  /** Whether the round counts toward the streak is settled here, so midnight does not change it. */
  async open(asked: string | null, today: string): Promise<void> {
    const chosen = chooseDate(asked, today);
    this.problem = chosen.ok ? undefined : chosen.problem;
    if (!chosen.ok) return;
    const date = chosen.value;
    const name = `daily:${date}`;
    const mode = date === today ? 'daily' : 'archive';
    const round =
      this.game.saved(name)?.round ?? newRound(dailyWord(schedule, date), CLASSIC_LIVES);
    this.game.show(name, { mode, date, round });

    // The log has the last word, as after an import from another device.
    await this.refresh();
    const logged = this.finished.find((each) => each.date === date);
    const isStillOpen = this.game.play?.date === date && this.game.status === 'playing';
    if (logged && isStillOpen) this.game.begin(name, { mode, date, round: logged.round });
  }

  async refresh(): Promise<void> {
    this.finished = await readLog(this.#shelves, 'daily');
  }
}
