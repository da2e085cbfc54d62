import { NS_PER_MS } from '../common/units.ts'
import { Events } from './events.ts'
import type { Link } from './network.ts'
import type { Script } from './script.ts'

/** The response's headers share a proxy's first buffer. */
const HEADER_BYTES = 160

/** The flushes as they leave a link of limited bandwidth. Those that find the send buffer full wait, and merge. */
export function throttle(script: Script, flushes: Events, { network, envelopeBytes }: Link): Events {
  if (network.bandwidthKbps === 0) return flushes
  const nsPerByte = (8 * NS_PER_MS) / network.bandwidthKbps
  const { count, atNs, end } = flushes
  const out = new Events()
  for (let i = 0, emptyNs = 0; i < count; i++) {
    const roomNs = emptyNs - network.sendBufferBytes * nsPerByte
    const mustWait = atNs[i] < roomNs
    if (mustWait) {
      while (i + 1 < count && atNs[i + 1] <= roomNs) i++
    }
    const bytes = envelopeBytes + script.bytesBefore(end[i]) - script.bytesBefore(out.length)
    emptyNs = Math.max(emptyNs, atNs[i]) + Math.round(bytes * nsPerByte)
    out.add(emptyNs, end[i])
  }
  return out
}

/** The flushes as they leave a proxy: each when the buffer that holds its last byte is full, or the stream ends. */
export function holdInProxy(script: Script, flushes: Events, { network, envelopeBytes }: Link): Events {
  const size = network.proxyBufferBytes
  if (size === 0) return flushes
  const out = flushes.copy()
  const buffersAfter = (i: number): number =>
    (HEADER_BYTES + (i + 1) * envelopeBytes + script.bytesBefore(out.end[i])) / size
  for (let i = 0, filler = 0; i < out.count; i++) {
    while (filler < out.count - 1 && buffersAfter(filler) < Math.ceil(buffersAfter(i))) filler++
    out.atNs[i] = flushes.atNs[filler]
  }
  return out
}
