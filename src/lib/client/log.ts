import * as v from 'valibot';
import type { FinishedPlay } from '#lib/game/play.ts';
import { FINISHED_PLAY, finishedShelf, withVersion } from '#lib/sharing/saved.ts';
import { readChecked } from './checkedRecords.ts';
import { askToPersist, transact, type Stores } from './database.ts';
import type { Shelves } from './storage.ts';

const PAGE = v.array(FINISHED_PLAY);
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const DAILY_PAGE = 'daily';

/**
 * The log is kept in pages of a week: adding a round touches one small page, and reading years of
 * play takes few records. Daily rounds share a page, so that each date is there only once.
 */
function pageOf({ date, at }: FinishedPlay): string {
  return date ? DAILY_PAGE : `week:${Math.floor(at / WEEK_MS)}`;
}

/** Adds the rounds that the log lacks, and says how many those were. */
export async function addToLog(
  stores: Stores,
  shelves: Shelves,
  rounds: FinishedPlay[]
): Promise<number> {
  const arriving = new Map<string, FinishedPlay[]>();
  for (const round of rounds) {
    const key = pageOf(round);
    if (!arriving.get(key)?.push(round)) arriving.set(key, [round]);
  }
  const counts = [...arriving].map(async ([key, arrivals]) => {
    const page = (await readChecked(stores, 'rounds', PAGE, shelves, key)).get(key) ?? [];
    const known = new Set(page.map(({ id }) => id));
    const added = arrivals.filter(({ id }) => !known.has(id) && known.add(id));
    if (added.length) stores.rounds.put(withVersion([...page, ...added]), key);
    return added.length;
  });
  return (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
}

function waitingRounds(shelves: Shelves): FinishedPlay[] {
  const prefix = finishedShelf('').key;
  return shelves
    .keys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => shelves.read(finishedShelf(key.slice(prefix.length))) ?? []);
}

/** Moves finished rounds into the log. Where that fails they go on waiting, and still count. */
export async function fileWaitingRounds(shelves: Shelves): Promise<void> {
  const waiting = waitingRounds(shelves);
  if (!waiting.length) return;
  try {
    await transact((stores) => addToLog(stores, shelves, waiting));
    waiting.forEach(({ id }) => shelves.remove(finishedShelf(id).key));
    askToPersist().catch(() => {});
  } catch {
    // The next finished round tries again.
  }
}

/** Every finished round, oldest first. */
export async function readLog(shelves: Shelves, only?: typeof DAILY_PAGE): Promise<FinishedPlay[]> {
  await fileWaitingRounds(shelves);
  const waiting = waitingRounds(shelves).filter((round) => !only || pageOf(round) === only);
  const pages = await transact((stores) =>
    readChecked(stores, 'rounds', PAGE, shelves, only)
  ).catch(() => (shelves.report('not-kept'), new Map<string, FinishedPlay[]>()));
  const rounds = [...waiting, ...[...pages.values()].flat()];
  return [...new Map(rounds.map((round) => [round.id, round])).values()].sort(
    (a, b) => a.at - b.at
  );
}
