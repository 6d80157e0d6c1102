export interface Found<T> {
  items: T[];
  hasMore: boolean;
}

interface Cursor<T> {
  value: T;
  continue(): Promise<Cursor<T> | null>;
}

/** The first `limit` values from a cursor whose text holds every word of the query. */
export async function search<T>(
  start: Promise<Cursor<T> | null>,
  textOf: (value: T) => string,
  query: string,
  limit: number,
): Promise<Found<T>> {
  const words = query.toLowerCase().split(/\s+/);
  const items: T[] = [];
  for (let cursor = await start; cursor; cursor = await cursor.continue()) {
    const text = textOf(cursor.value).toLowerCase();
    if (!words.every((word) => text.includes(word))) continue;
    if (items.length === limit) return { items, hasMore: true };
    items.push(cursor.value);
  }
  return { items, hasMore: false };
}
