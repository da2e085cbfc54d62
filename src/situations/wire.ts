// Writes a reply as real networks and providers may.
import { msToNs } from '../common/units.ts'
import type { Clock } from '../model/clock.ts'
import type { HttpOut } from '../model/http-out.ts'
import type { Wire } from './situation.ts'

/** Long enough that two writes come in two reads. */
const READ_GAP_NS = msToNs(3)
/** It ends, since the official clients of most providers wait for the close, and an app cannot mend that. */
const LINGER_NS = msToNs(1500)
const NEWLINE = 0x0a
/** The first byte of a character of several is at least this. */
const LEAD_BYTE = 0xc0

export function onWire(wire: Wire | undefined, out: HttpOut, clock: Clock): HttpOut {
  switch (wire) {
    case 'one-read': {
      const held: Buffer[] = []
      const end = (): void => {
        out.write(Buffer.concat(held))
        out.end()
      }
      return { ...out, write: (bytes) => void held.push(bytes), end }
    }
    case 'split-lines':
      return split(out, clock, (bytes, i) => bytes[i] === NEWLINE || i === bytes.length >> 1)
    case 'split-characters':
      return split(out, clock, (bytes, i) => bytes[i] >= LEAD_BYTE)
    case 'linger':
      return { ...out, end: () => void clock.at(clock.nowNs + LINGER_NS, out.end) }
    default:
      return out
  }
}

function split(out: HttpOut, clock: Clock, endsRead: (bytes: Buffer, offset: number) => boolean): HttpOut {
  const queue: (() => void)[] = []
  const runFirst = (): void => {
    queue[0]()
    clock.at(clock.nowNs + READ_GAP_NS, () => {
      queue.shift()
      if (queue.length > 0) runFirst()
    })
  }
  const later = (action: () => void): void => {
    if (queue.push(action) === 1) runFirst()
  }
  return {
    head: out.head,
    write(bytes) {
      const ends = [...bytes.keys()].filter((i) => endsRead(bytes, i) || i === bytes.length - 1)
      ends.forEach((end, i) => later(() => out.write(bytes.subarray((ends[i - 1] ?? -1) + 1, end + 1))))
    },
    end: () => later(out.end),
    reset: () => later(out.reset),
  }
}
