/** Text passing one point of the pipeline, in columns: by `atNs[i]`, everything before offset `end[i]` has passed. */
export class Events {
  count: number
  atNs: Float64Array
  end: Int32Array

  constructor(atNs: Float64Array = new Float64Array(256), end: Int32Array = new Int32Array(256), count = 0) {
    this.atNs = atNs
    this.end = end
    this.count = count
  }

  add(atNs: number, end: number): void {
    if (this.count === this.end.length) this.reserve(2 * this.count + 1)
    this.atNs[this.count] = atNs
    this.end[this.count++] = end
  }

  /** Makes room for `count` events, so that a stage can write the columns directly. */
  reserve(count: number): void {
    if (count <= this.end.length) return
    const { atNs, end } = this
    this.atNs = new Float64Array(count)
    this.end = new Int32Array(count)
    this.atNs.set(atNs)
    this.end.set(end)
  }

  /** A view of the first `count` events. */
  prefix(count: number): Events {
    return new Events(this.atNs, this.end, count)
  }

  copy(): Events {
    return new Events(this.atNs.slice(0, this.count), this.end.slice(0, this.count), this.count)
  }

  /** The offset that the last event reached. */
  get length(): number {
    return this.count === 0 ? 0 : this.end[this.count - 1]
  }

  /** The text that each event carries. */
  pieces(text: string): string[] {
    return Array.from({ length: this.count }, (_, i) => text.slice(i === 0 ? 0 : this.end[i - 1], this.end[i]))
  }
}
