/** What was last stored under a key, with the blank's fields for any that it lacks. */
export function recall<T extends object>(storage: Storage, key: string, blank: T): T {
  const stored: unknown = JSON.parse(storage.getItem(key) ?? "{}");
  return Object.assign(blank, stored);
}

export function remember(storage: Storage, key: string, value: object): void {
  const text = JSON.stringify(value);
  if (text !== storage.getItem(key)) storage.setItem(key, text);
}
