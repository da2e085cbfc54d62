import { smoothStream } from 'ai'
import { median } from '../../src/common/averages.ts'
import { chinese, english, german } from '../../src/generated/passages.ts'
import { randomStream } from '../../src/pipeline/random.ts'
import { recordStream } from '../../src/tap/index.ts'
import { flushIterable, flushStream, policies } from '../../src/stream/index.ts'
import { bookTokens } from './book.ts'
import { type Figure } from './measure.ts'

const ROUNDS = 5

async function drain(source: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of source);
}

function streamOf<T>(items: readonly T[]): ReadableStream<T> {
  let next = 0
  return new ReadableStream({
    pull: (controller) => (next < items.length ? controller.enqueue(items[next++]) : controller.close()),
  })
}

async function* iterableOf<T>(items: readonly T[]): AsyncGenerator<T> {
  for (const item of items) yield item
}

/** The items as replies of a usual length, each through its own stream. */
async function* inReplies(
  items: readonly unknown[],
  through: (reply: ReadableStream) => ReadableStream,
): AsyncGenerator {
  for (let from = 0; from < items.length; from += 500) {
    yield await drain(through(streamOf(items.slice(from, from + 500))))
  }
}

/** The median CPU time of each job, in µs for a token, taking turns. */
async function cpuUs(tokens: number, ...jobs: (() => AsyncIterable<unknown>)[]): Promise<number[]> {
  const times = jobs.map((): number[] => [])
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, job] of jobs.entries()) {
      const before = process.cpuUsage()
      await drain(job())
      const { user, system } = process.cpuUsage(before)
      times[i].push((user + system) / tokens)
    }
  }
  return times.map(median)
}

export async function* stream(): AsyncGenerator<Figure> {
  const unit = 'CPU µs a token'
  const tokens = Array.from({ length: 100 }, () => english.flat()).flat()
  const parts = tokens.map((text) => ({ type: 'text-delta' as const, id: '0', text }))
  for (const family of ['tokenCount', 'timer', 'wordBoundary', 'paced'] as const) {
    const [iterable, smooth, web, identity] = await cpuUs(
      tokens.length,
      () => flushIterable(iterableOf(tokens), policies[family]()),
      () => streamOf(parts).pipeThrough(smoothStream({ delayInMs: null })({ tools: {} })),
      () => streamOf(tokens).pipeThrough(flushStream(policies[family]())),
      () => streamOf(tokens).pipeThrough(new TransformStream()),
    )
    yield { what: `flushIterable, ${family} / smoothStream`, unit, ours: iterable, theirs: smooth, target: 0.5 }
    yield { what: `flushStream, ${family} / identity`, unit, ours: web, theirs: identity, target: 1.25 }
  }
  const chunks = tokens.map((content) =>
    Buffer.from(`data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`),
  )
  for (const [name, items] of [
    ['strings', tokens],
    ['SSE', chunks],
  ] as const) {
    const [ours, theirs] = await cpuUs(
      tokens.length,
      () => inReplies(items, (reply) => recordStream(reply, { onRecord: () => {} })),
      () => inReplies(items, (reply) => reply.pipeThrough(new TransformStream())),
    )
    yield { what: `recordStream, ${name} / identity`, unit, ours, theirs, target: 1.25 }
  }
  // The worst case: in shuffled text, what was learnt of one phrase seldom helps with another.
  const random = randomStream(1, 0, 'shuffle')
  const [chineseTokens, germanTokens] = [chinese.flat(), german.flat()].map((all) =>
    tokens.map(() => all[Math.floor(random() * all.length)]),
  )
  for (const family of ['wordBoundary', 'paced'] as const) {
    const [ours, theirs] = await cpuUs(
      tokens.length,
      () => streamOf(chineseTokens).pipeThrough(flushStream(policies[family]())),
      () => streamOf(germanTokens).pipeThrough(flushStream(policies[family]())),
    )
    yield { what: `flushStream, ${family}, shuffled Chinese / German`, unit, ours, theirs, target: 2 }
  }
  yield* realChinese(unit)
  for (const [name, piece] of [
    ['Latin', 'abcd'],
    ['Chinese', chinese.flat().join('').slice(0, 4)],
  ]) {
    for (const family of ['wordBoundary', 'paced'] as const) {
      const [large, small] = [250_000, 25_000].map((length) => Array.from({ length }, () => piece))
      const [[ours], [theirs]] = [
        await cpuUs(large.length, () => flushIterable(iterableOf(large), policies[family]())),
        await cpuUs(small.length, () => flushIterable(iterableOf(small), policies[family]())),
      ]
      yield { what: `${family}, 1M unspaced ${name} / a tenth`, unit, ours, theirs, target: 1.5 }
    }
  }
}

/** Each round gets pages that no round has seen, as production does. */
async function* realChinese(unit: string): AsyncGenerator<Figure> {
  const [chineseBook, germanBook] = [bookTokens('zh-cn'), bookTokens('de')]
  if (!chineseBook || !germanBook) return
  const families = ['wordBoundary', 'paced'] as const
  const count = Math.floor(chineseBook.length / ROUNDS / families.length)
  for (const family of families) {
    const nextPages = (book: string[]) => () =>
      inReplies(book.splice(0, count), (reply) => reply.pipeThrough(flushStream(policies[family]())))
    const [ours, theirs] = await cpuUs(count, nextPages(chineseBook), nextPages(germanBook))
    yield { what: `flushStream, ${family}, a book in Chinese / German`, unit, ours, theirs, target: 2 }
  }
}
