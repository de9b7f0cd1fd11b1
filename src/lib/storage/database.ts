import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { within } from '#lib/browser/within.ts';

const NAME = 'hangman';
const STORES = ['rounds', 'lists', 'aside'] as const;
/** Safari has been known never to answer a request to open. */
const PATIENCE_MS = 3000;

type Store = IDBPObjectStore<unknown, typeof STORES, (typeof STORES)[number], 'readwrite'>;
export type Stores = Record<(typeof STORES)[number], Store>;
type Transaction = Pick<IDBPTransaction, 'abort' | 'done'>;
type Work<Value> = (stores: Stores) => Promise<Value>;

let connection: Promise<IDBPDatabase> | undefined;

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed.
  }
}

/** Safari freezes a page that is left, locks and all, and the next page would wait for them. */
function endWithPage(transaction: Transaction): void {
  const leave = (): void => abort(transaction);
  const forget = (): void => removeEventListener('pagehide', leave);
  addEventListener('pagehide', leave);
  transaction.done.then(forget, forget);
}

async function open(): Promise<IDBPDatabase> {
  // No version is named, so that a database that a later release has upgraded still opens.
  const database = await openDB(NAME, undefined, {
    upgrade(created, _from, _to, transaction) {
      endWithPage(transaction);
      STORES.forEach((name) => created.createObjectStore(name));
    },
    blocking: () => database.close()
  });
  return database;
}

/** A request that is overdue stays the connection, so that later callers fail at once until it answers. */
function connect(): Promise<IDBPDatabase> {
  const opening = open();
  opening.then(
    () => (connection = opening),
    () => (connection = undefined)
  );
  return within(PATIENCE_MS, opening);
}

async function attempt<Value>(database: IDBPDatabase, work: Work<Value>): Promise<Value> {
  const transaction = database.transaction(STORES, 'readwrite');
  endWithPage(transaction);
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const working = work(stores as Stores);
  working.catch(() => abort(transaction));
  const [value] = await Promise.all([working, transaction.done]);
  return value;
}

/** All of `work` is stored or none of it. It awaits this transaction's requests, and nothing else. */
export async function transact<Value>(work: Work<Value>): Promise<Value> {
  const database = await (connection ??= connect());
  try {
    return await attempt(database, work);
  } catch {
    // iOS closes the connection of a page in the background, and does not always say so.
    database.close();
    return attempt(await (connection = connect()), work);
  }
}

/** Without this a browser may clear the site's data. Firefox prompts, so ask only on Save or Import. */
export async function askToPersist(): Promise<void> {
  if (navigator.storage?.persist && !(await navigator.storage.persisted())) {
    await navigator.storage.persist();
  }
}
