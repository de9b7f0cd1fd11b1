const NAME = 'hangman';
const STORES = ['rounds', 'lists', 'aside'] as const;

export type StoreName = (typeof STORES)[number];
export type Stores = Record<StoreName, IDBObjectStore>;

let connection: Promise<IDBDatabase> | undefined;

export function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  // No version is named, so that a database that a later release has upgraded still opens.
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await resultOf(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** All of `work` is stored or none of it. It may await only this transaction's own requests. */
export async function transact<Value>(
  work: (stores: Stores) => Promise<Value> | Value
): Promise<Value> {
  connection ??= connect();
  connection.catch(() => (connection = undefined));
  const transaction = (await connection).transaction(STORES, 'readwrite');
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const working = (async () => work(stores as Stores))();
  working.catch(() => transaction.error ?? transaction.abort());
  const [value] = await Promise.all([working, committed]);
  return value;
}

/** Without this a browser may clear the site's data when the disk is short. */
export async function askToPersist(): Promise<void> {
  if (navigator.storage?.persist && !(await navigator.storage.persisted())) {
    await navigator.storage.persist();
  }
}
