/** Keeps every n-th item of a series of unknown length, and doubles n whenever it is full. */
export class EvenSample<T> {
  items: T[] = []
  private readonly maxCount: number
  private stride = 1
  private seen = 0

  constructor(maxCount: number) {
    this.maxCount = maxCount
  }

  /** `make` is called only for an item that is kept. */
  offer(make: () => T): void {
    if (this.seen++ % this.stride !== 0) return
    if (this.items.push(make()) < this.maxCount) return
    this.items = this.items.filter((_, i) => i % 2 === 0)
    this.stride *= 2
  }
}

/** At most `count` items, evenly from the first to the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items]
  return Array.from({ length: count }, (_, i) => items[Math.round((i * (items.length - 1)) / Math.max(1, count - 1))])
}
