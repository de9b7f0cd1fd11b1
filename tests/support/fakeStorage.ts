/** Its items are its own enumerable properties, as in a browser. */
export function fakeStorage(items = {}) {
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void Reflect.deleteProperty(storage, key)
  };
  const storage = Object.assign(Object.create(methods), items);
  return storage;
}
