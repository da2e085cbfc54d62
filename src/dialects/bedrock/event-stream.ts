// AWS's binary framing of events.
// oxlint-disable-next-line no-restricted-imports -- only the stand-in model speaks it
import { crc32 } from 'node:zlib'

const STRING_VALUE = 7
/** The two lengths, and their checksum. */
const PRELUDE_BYTES = 12
const CHECKSUM_BYTES = 4

/** An event is an object with one key, its type. */
export function eventStreamFrame(event: Record<string, object>): Uint8Array {
  const [[type, payload]] = Object.entries(event)
  const kind = type.endsWith('Exception') ? 'exception' : 'event'
  const fields = { ':message-type': kind, [`:${kind}-type`]: type, ':content-type': 'application/json' }
  const headers = Buffer.concat(
    Object.entries(fields).flatMap(([name, value]) => [
      Buffer.of(name.length),
      Buffer.from(name),
      Buffer.of(STRING_VALUE, 0, value.length),
      Buffer.from(value),
    ]),
  )
  const body = Buffer.from(JSON.stringify(payload))
  const frame = Buffer.concat([Buffer.alloc(PRELUDE_BYTES), headers, body, Buffer.alloc(CHECKSUM_BYTES)])
  frame.writeUInt32BE(frame.length, 0)
  frame.writeUInt32BE(headers.length, 4)
  for (const end of [PRELUDE_BYTES - CHECKSUM_BYTES, frame.length - CHECKSUM_BYTES]) {
    frame.writeUInt32BE(crc32(frame.subarray(0, end)), end)
  }
  return frame
}
