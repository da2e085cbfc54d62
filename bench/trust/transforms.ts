// Changes to streaming code, as transforms.
import { setTimeout as sleep } from 'node:timers/promises'

const through = (transformer) => (tokens) => tokens.pipeThrough(new TransformStream(transformer()))
export const identity = (tokens) => tokens

/** Calls `action` before each token. If that gives a list, it takes the token's place. */
export const each = (action) =>
  async function* (tokens) {
    let i = 0
    for await (const token of tokens) {
      const out = await action(i++, token)
      yield* Array.isArray(out) ? out : [token]
    }
  }

const holdUntil = (isReady, keepsTail = true) =>
  async function* (tokens) {
    let held = ''
    let i = 0
    for await (const token of tokens) {
      held += token
      if (!isReady(held, ++i)) continue
      yield held
      held = ''
    }
    if (keepsTail) yield held
  }

export const batch = (size, timeoutMs?, clearsOnTimeout = true) =>
  through(() => {
    let held: string[] = []
    let timer
    const send = (controller, clears = true) => {
      clearTimeout(timer)
      controller.enqueue(held.join(''))
      if (clears) held = []
    }
    return {
      transform(token, controller) {
        if (held.push(token) >= size) send(controller)
        else if (held.length === 1 && timeoutMs) timer = setTimeout(send, timeoutMs, controller, clearsOnTimeout)
      },
      flush: send,
    }
  })

const holdingLast = (size: number, beforeEnd = async () => {}) =>
  async function* (tokens) {
    let held = ''
    for await (const token of tokens) {
      const text = held + token
      held = text.slice(-size)
      yield text.slice(0, -size)
    }
    await beforeEnd()
    yield held
  }

async function withRandomLatency(tokens) {
  await sleep(Math.random() * 400)
  return each((i) => i === 50 && sleep(Math.random() * 600))(tokens)
}

export interface TransformCase {
  name: string
  before?: unknown
  after: unknown
  scenario?: object
  options?: object
}

export const transformRegressions: TransformCase[] = [
  { name: 'buffering the whole reply', after: holdUntil(() => false) },
  { name: 'buffering by line', after: holdUntil((held) => held.includes('\n')), scenario: { workload: 'code' } },
  { name: 'buffering by sentence', after: holdUntil((held) => /[.!?]\s*$/.test(held)) },
  { name: 'buffering by bytes', after: holdUntil((held) => held.length >= 32) },
  {
    name: 'splitting on spaces, in Chinese',
    after: holdUntil((held) => /\s/.test(held)),
    scenario: { workload: 'chinese' },
  },
  { name: 'a moderation call every 50 tokens', after: each((i) => i % 50 === 49 && sleep(120)) },
  { name: 'one moderation call at the start', after: each((i) => i === 0 && sleep(80)) },
  { name: 'holding back the first tokens', after: holdUntil((_, i) => i >= 8) },
  { name: 'a drip slower than the model', after: each(() => sleep(30)), scenario: { engine: 'batch_8' } },
  { name: 'a flush timeout removed', before: batch(4, 100), after: batch(4) },
  { name: 'a flush timeout made long', before: batch(4, 100), after: batch(4, 5000) },
  { name: 'a timeout that sends its text twice', before: batch(4, 100), after: batch(4, 100, false) },
  { name: 'a stall in a few requests', after: each((i) => i === 100 && Math.random() < 0.03 && sleep(3000)) },
  { name: 'a slow call before the last text', after: holdingLast(1, () => sleep(300)), before: holdingLast(1) },
  { name: 'a dropped token', after: each((i) => i === 77 && []) },
  { name: 'a repeated token', after: each((i, token) => i === 77 && [token, token]) },
  { name: 'trimmed white space', after: each((_, token) => [token.trim()]) },
  {
    name: 'a lost tail',
    before: holdUntil((held) => /\s/.test(held)),
    after: holdUntil((held) => /\s/.test(held), false),
  },
  {
    name: 'a throw in a few requests',
    after: each((i) => i === 9 && Math.random() < 0.05 && Promise.reject(new Error('no'))),
  },
  { name: 'cuts inside words', after: holdingLast(1) },
  { name: '800 ms of work before the model is read', after: async (tokens) => (await sleep(800), tokens) },
  {
    name: 'the stream stays open 15 s after its last token',
    async *after(tokens) {
      yield* tokens
      await sleep(15_000)
    },
  },
  {
    name: 'a declared rewrite drops half of every reply',
    after: each((i) => i % 2 === 1 && []),
    options: { rewrites: true },
  },
  {
    name: '300 ms more before a model that thinks for ten seconds',
    after: async (tokens) => (await sleep(300), tokens),
    scenario: { engine: { firstTokenMs: 10_000 } },
  },
  {
    name: 'a typewriter paints half of an emoji',
    after: typewriterByUnits,
    scenario: { placement: 'client', workload: { replies: [['Nice', ' 😀', ' day']] } },
  },
]

async function* typewriterByUnits(tokens) {
  for await (const token of tokens) {
    for (const unit of token.split('')) {
      yield unit
      if (/[\ud800-\udbff]/.test(unit)) await sleep(17)
    }
  }
}

export const harmlessTransforms: TransformCase[] = [
  { name: 'a stream becomes an async generator', after: each(() => undefined) },
  { name: 'empty outputs', after: each((_, token) => ['', token, '']) },
  {
    name: 'bytes cut inside a character',
    after: each((_, token) => [Buffer.from(token).subarray(0, 1), Buffer.from(token).subarray(1)]),
    scenario: { workload: 'chinese' },
  },
  { name: 'a yield to the event loop', after: each(() => new Promise((resolve) => setImmediate(resolve))) },
  { name: 'batching is taken out', before: batch(8, 200), after: identity },
  {
    name: 'one more Math.random() call, beside stubs with random latency',
    before: withRandomLatency,
    after: (tokens) => withRandomLatency(Object.assign(tokens, { id: Math.random() })),
  },
]
