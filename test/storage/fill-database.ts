/** Makes a fixture's stores in a database that is being created. It also runs inside Thunderbird. */
export function fillDatabase(db, stores, Keys = Int32Array) {
  for (const [storeName, { keyPath, indexes, entries }] of Object.entries(stores)) {
    const store = db.createObjectStore(storeName, { keyPath });
    for (const [indexName, path] of Object.entries(indexes)) store.createIndex(indexName, path);
    for (const [key, value] of entries)
      store.put(storeName === "inboxes" ? new Keys(value) : value, keyPath ? undefined : key);
  }
}
