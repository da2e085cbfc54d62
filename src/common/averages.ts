export function sumOf<T>(items: Iterable<T>, valueOf: (item: T) => number = Number): number {
  let sum = 0
  for (const item of items) sum += valueOf(item)
  return sum
}

/** NaN for no items. */
export function meanOf<T>(items: readonly T[], valueOf: (item: T) => number = Number): number {
  return sumOf(items, valueOf) / items.length
}

/** The middle value or, of two, the greater. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}
