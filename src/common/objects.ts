/** Whether the value is an object with fields, and so neither null nor a list. */
export function isObject<T>(value: T): value is T & Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The object without its undefined fields, which would hide a default when they are spread over it. */
export function withoutUndefined<T extends object>(object: T): T {
  // oxlint-disable-next-line no-unsafe-type-assertion -- fromEntries forgets its keys
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T
}

/** Only these fields of the object. */
export function pickKeys(object: object, keys: readonly string[]): object {
  return Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)))
}

/** The same fields, in the order of their names. */
export function withSortedKeys(object: object): object {
  return Object.fromEntries(Object.entries(object).toSorted(([a], [b]) => (a < b ? -1 : 1)))
}

/** JSON that is the same for equal values, whatever the order of their keys. */
export function sortedJson(value: unknown): string | undefined {
  return JSON.stringify(value, (_key, item: unknown) => (isObject(item) ? withSortedKeys(item) : item))
}

/** Frameworks and test environments bring their own class. */
export function isResponse(value: unknown): value is Response {
  return isObject(value) && 'status' in value && 'headers' in value && 'body' in value && 'arrayBuffer' in value
}
