import { listsToAdd, type Backup } from '#lib/sharing/backup.ts';
import { shelfOf } from '#lib/sharing/savedExtras.ts';
import { askToPersist, transact } from './database.ts';
import { addToLog, fileWaitingRounds, readLog } from './log.ts';
import { listsIn, putList, readLists } from './savedLists.ts';
import type { Shelves } from './storage.ts';

export interface Added {
  rounds: number;
  lists: number;
}

export async function gatherEverything(shelves: Shelves): Promise<Backup> {
  const values = shelves
    .keys()
    .sort()
    .flatMap((key) => {
      const shelf = shelfOf(key);
      const value = shelf && shelves.read(shelf);
      return value === undefined ? [] : [[key, value] as const];
    });
  return {
    rounds: await readLog(shelves),
    // `readLog` has already said so if the database is blocked.
    lists: await readLists(shelves).catch(() => []),
    values: Object.fromEntries(values)
  };
}

/** Adds what is missing and replaces nothing. Rejects, with nothing changed, if storage refuses. */
export async function mergeBackup(shelves: Shelves, backup: Backup): Promise<Added> {
  await fileWaitingRounds(shelves);
  const added = await transact(async (stores) => {
    const lists = listsToAdd(await listsIn(stores, shelves), backup.lists);
    lists.forEach((list) => putList(stores, list));
    return { lists: lists.length, rounds: await addToLog(stores, shelves, backup.rounds) };
  });
  for (const [key, value] of Object.entries(backup.values)) {
    const shelf = shelfOf(key);
    if (shelf && shelves.read(shelf) === undefined) shelves.write(shelf, value);
  }
  askToPersist().catch(() => {});
  return added;
}

export async function eraseEverything(shelves: Shelves): Promise<void> {
  await transact((stores) => Object.values(stores).forEach((store) => store.clear()));
  shelves.keys().forEach((key) => shelves.remove(key));
}
