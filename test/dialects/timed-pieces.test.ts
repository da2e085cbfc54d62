import { expect, test } from 'vitest'
import { dialects } from '../../src/dialects/index.ts'
import { findDialect } from '../../src/dialects/timed-pieces.ts'

const dialectOf = (...bodies: string[]) => findDialect(bodies.map((body, atNs) => ({ atNs, body })))

test.for([
  ['data: {"piece":"Hi"}\n\n', 'data: {"type":"finish","finishReason":"end_turn"}\n\n'],
  ['{"piece":"Hi"}\n', '{"done":true,"done_reason":"complete"}'],
  ["data: {'piece': 'Hi'}\n\n"],
])('a format of its own is not taken for a built-in one that failed: %s', (bodies) => {
  expect(dialectOf(...bodies)).toBeUndefined()
})

test("a reply is found after many opening events, and so is a server's error", () => {
  const pings = Array.from({ length: 40 }, () => 'data: {"type":"ping"}\n\n')
  expect(dialectOf(...pings, 'data: {"type":"content_block_delta","delta":{"text":"Hi"}}\n\n')).toBe(dialects.anthropic)
  expect(dialectOf('data: {"error":{"message":"boom"}}\n\n')?.framing).toBe('sse')
})
