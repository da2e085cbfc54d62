import { msToNs } from '../common/units.ts'
import type { TimedToken } from '../generated/timing-record.ts'

/** Reads this close together left the server together. */
const SAME_CLUMP_NS = msToNs(4)
const NEWLINE = 10

export interface Clump {
  fromNs: number
  toNs: number
  bytes: number
  arrivals: number
  characters: number
  /** It ends inside a line, as a full buffer does and a server's own write does not. */
  isCut: boolean
}

/** A response body as the bursts that it came in. */
export class Clumps {
  readonly list: Clump[] = []
  private arrivals = 0

  /** `tokens` are all of the reply so far. */
  add(atNs: number, bytes: Uint8Array, tokens: readonly TimedToken[]): void {
    let clump = this.list.at(-1)
    if (!clump || atNs - clump.toNs > SAME_CLUMP_NS) {
      // Keep-alives say nothing of buffering.
      if (clump?.arrivals === 0) this.list.pop()
      clump = { fromNs: atNs, toNs: atNs, bytes: 0, arrivals: 0, characters: 0, isCut: false }
      this.list.push(clump)
    }
    clump.toNs = atNs
    clump.bytes += bytes.length
    for (; this.arrivals < tokens.length; this.arrivals++) {
      clump.arrivals++
      clump.characters += tokens[this.arrivals].text?.length ?? 0
    }
    clump.isCut = bytes[bytes.length - 1] !== NEWLINE
  }
}
