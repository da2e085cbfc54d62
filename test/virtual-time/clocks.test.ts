import '../../src/vitest/setup.ts'
import { getRandomValues, randomBytes, randomInt, randomUUID } from 'node:crypto'
import { compileFunction } from 'node:vm'
import { promisify } from 'node:util'
import zlib from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { delay } from '../../src/node.ts'
import { project, run, start } from '../support/process.ts'
import { measureAfter } from '../support/subjects.ts'

const { now: savedNow } = Date
const { hrtime: savedHrtime } = process
const savedSleep = promisify(setTimeout)

test.for<[string, () => number]>([
  ['Temporal.Now', () => Temporal.Now.instant().epochMilliseconds],
  ['a zoned Temporal.Now', () => Temporal.Now.zonedDateTimeISO().epochMilliseconds],
  ['new Date()', () => Number(new Date())],
  ['a saved Date.now', savedNow],
  ['a saved hrtime', () => Number(savedHrtime.bigint()) / 1e6],
  ['process.uptime', () => process.uptime() * 1000],
  ['performance.mark', () => performance.mark('now').startTime],
  ["an event's time", () => new Event('now').timeStamp],
])('%s is virtual', async ([, readMs]) => {
  const { errors } = await measureAfter(async () => {
    const beforeMs = readMs()
    await savedSleep(50_000)
    expect(readMs() - beforeMs).toBeCloseTo(50_000)
  })
  expect(errors).toBeUndefined()
})

test.for<[string, () => Promise<unknown>]>([
  ['gzip and unzip', async () => promisify(zlib.unzip)(await promisify(zlib.gzip)('tide '.repeat(50_000)))],
  ['zstd', async () => promisify(zlib.zstdDecompress)(await promisify(zlib.zstdCompress)('tide'))],
  ['brotli', () => promisify(zlib.brotliCompress)('tide')],
  [
    'CompressionStream',
    () => new Response(new Blob(['tide']).stream().pipeThrough(new CompressionStream('gzip'))).bytes(),
  ],
])('%s wins a race against a timeout', async ([, work]) => {
  const { errors, metrics } = await measureAfter(() => Promise.race([work(), delay('timeout', 5)]))
  expect([errors, metrics.before_call_ms?.max]).toEqual([undefined, 0])
})

describe('random values', () => {
  const valuesOf = async (draw: () => unknown) => {
    const values: unknown[] = []
    await measureAfter(() => values.push(draw()))
    return values
  }

  test('do not depend on spelling or paths', async () => {
    const drawOf = (source: string, filename: string) => compileFunction(source, [], { filename }) as () => number
    expect(await valuesOf(drawOf('// Jitter.\nreturn (Math.random());', '/app (1)/b.js'))).toEqual(
      await valuesOf(drawOf('return Math.random()', '/app/a.js')),
    )
  })

  test.for<[string, () => unknown]>([
    ['Math.random', () => Math.random()],
    ['randomUUID', () => [randomUUID(), crypto.randomUUID()]],
    ['randomBytes', () => randomBytes(8).toString('hex')],
    ['randomInt', () => randomInt(1e9)],
    ['getRandomValues', () => [...getRandomValues(new Uint32Array(2))]],
  ])('of %s repeat from run to run, and differ between requests and outside', async ([, draw]) => {
    const values = await valuesOf(draw)
    expect(await valuesOf(draw)).toEqual(values)
    expect(values.at(-1)).not.toEqual(values[0])
    expect(draw()).not.toEqual(draw())
  })
})

describe('in a script', () => {
  const ours = "import { measureTransform } from 'streamfeel/node'"
  const theirs = "import { throttle } from './app.js'"
  const scoreOf = async (clock: string, ...imports: string[]) => {
    const app = project({
      'app.js': `const now = ${clock}
        export async function* throttle(tokens) {
          let held = '', last = -Infinity
          for await (const token of tokens) {
            held += token
            if (now() - last >= 50) { yield held; held = ''; last = now() }
          }
          yield held
        }`,
      'main.js': `${imports.join('\n')}
        console.log(await measureTransform(throttle, { requests: 2 }).then(({ metrics }) => metrics.spis_r.mean, String))`,
    })
    return (await run(process.execPath, ['main.js'], { cwd: app.root })).all
  }

  test('a saved clock works after our import, and is an error before it', async () => {
    const expected = await scoreOf('() => Date.now()', theirs, ours)
    expect(Number(expected)).toBeGreaterThan(70)
    expect(await scoreOf('Date.now', ours, theirs)).toBe(expected)
    for (const clock of ['Date.now', 'performance.now.bind(performance)']) {
      expect(await scoreOf(clock, theirs, ours)).toMatch(/read the real clock.*Import streamfeel before[^]*app\.js/)
    }
  })

  test('the watchdog tells of a long loop, and lets the process live', async () => {
    const app = project({
      'main.js': `${ours}
        import { existsSync } from 'node:fs'
        await measureTransform((tokens) => { while (!existsSync('enough')); return tokens }, { requests: 1 })`,
    })
    const { child, done } = start(process.execPath, ['main.js'], { cwd: app.root })
    child.stderr.once('data', () => app.write('enough', ''))
    expect(await done).toMatchObject({ status: 0, stderr: expect.stringContaining('endless loop') })
  })
})
