import { readdirSync, readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  analyze,
  checkRecord,
  parseRecord,
  resultsDocument,
  simulate,
  stringifyRecord,
  toBaseline,
} from '../../src/index.ts'
import { readRecords } from '../../src/node.ts'
import { JsonSplitter } from '../../src/record/split-json.ts'
import { differenceNs, MAX_U64, narrowU64 } from '../../src/record/u64.ts'
import { scratch } from '../support/process.ts'
import { jsonLines, recordOf, SEEDED } from '../support/records.ts'

const u64 = fc.oneof(
  fc.bigInt(0n, MAX_U64),
  fc.bigInt(0n, 10n ** 10n),
  fc.constantFrom(0n, 2n ** 53n - 1n, 2n ** 53n, 2n ** 53n + 1n, MAX_U64),
)
const rising = fc
  .array(u64, { minLength: 1, maxLength: 20 })
  .map((list) => list.toSorted((a, b) => (a < b ? -1 : Number(a > b))).map(narrowU64))
const at = (source: string) => `{"tokens":[{"index":0,"elapsed_ns":${source}}]}`

describe('u64 timestamps', () => {
  test('round trip exactly over the whole range', async () => {
    await fc.assert(
      fc.property(rising, fc.string({ unit: 'grapheme' }), (times, text) => {
        const record = {
          tokens: times.map((elapsed_ns, index) => ({ index, elapsed_ns, text })),
          total_ns: times.at(-1),
        }
        const line = stringifyRecord(record)
        expect(line).toContain(`"total_ns":${times.at(-1)}}`)
        expect(parseRecord(line)).toEqual(record)
      }),
      SEEDED,
    )
  })

  test('a step back of one nanosecond is refused anywhere in the range', async () => {
    await fc.assert(
      fc.property(
        u64.filter((time) => time > 0n),
        (time) => {
          const text = `{"tokens":[{"index":0,"elapsed_ns":${time}},{"index":1,"elapsed_ns":${time - 1n}}]}`
          expect(() => parseRecord(text)).toThrow(/tokens\[1\].*runs backwards/)
          expect(() => parseRecord(`{"total_ns":${time - 1n},${at(String(time)).slice(1)}`)).toThrow(
            /total_ns.*before the last/,
          )
        },
      ),
      SEEDED,
    )
  })

  test('differences of times are exact', async () => {
    await fc.assert(
      fc.property(rising, (times) => {
        const gaps = times.slice(1).map((time, i) => differenceNs(time, times[i]))
        expect(gaps.reduce<bigint>((sum, gap) => sum + BigInt(gap), BigInt(times[0]))).toBe(BigInt(times.at(-1) ?? 0))
      }),
      SEEDED,
    )
    const tokens = [MAX_U64 - 3n, MAX_U64].map((elapsed_ns, index) => ({ index, elapsed_ns }))
    expect(analyze([{ tokens }]).metrics.tpot_ms?.mean).toBe(3e-6)
  })

  test.for([
    '18446744073709551616',
    '1e20',
    '1e999',
    '-1',
    '0.5',
    '1.00000000000000000001',
    '9007199254740993.5',
    '1e-400',
    '"1"',
    'null',
    'NaN',
  ])('%s is refused', (source) => expect(() => parseRecord(at(source))).toThrow(/tokens\[0\]\.elapsed_ns/))

  test('a whole number is exact in any notation', () => {
    expect(
      ['1e3', '1000.0', '1.8446744073709551615e19'].map((source) => parseRecord(at(source)).tokens[0].elapsed_ns),
    ).toEqual([1000, 1000, MAX_U64])
  })

  test('a number that has already lost digits is refused', () => {
    expect(() => checkRecord({ tokens: [{ index: 0, elapsed_ns: 2 ** 60 }] })).toThrow(/bigint/)
  })
})

describe('schemas', () => {
  const load = (name: string) => JSON.parse(readFileSync(`schemas/${name}`, 'utf8'))

  test.for(readdirSync('schemas'))('%s stands alone, is described, and accepts its examples', (name) => {
    const schema = load(name)
    const validate = new Ajv({ strict: true }).compile(schema)
    expect(schema.examples.map((example: unknown) => validate(example))).toContain(true)
    expect(schema.examples.every((example: unknown) => validate(example))).toBe(true)
    expect(validate([])).toBe(false)
    const properties = [schema, ...Object.values<any>(schema.definitions)].flatMap((node) =>
      Object.entries<any>(node.properties ?? {}),
    )
    expect(properties.filter(([, property]) => !property.description && !property.$ref)).toEqual([])
  })

  test('what the product writes meets them', () => {
    const result = simulate('hybrid', { requests: 3, network: { jitterMs: 9 } })
    expect(new Ajv().validate(load('results.schema.json'), resultsDocument([result]))).toBe(true)
    expect(new Ajv().validate(load('baseline.schema.json'), { version: 1, baselines: [toBaseline(result)] })).toBe(true)
    expect(new Ajv().validate(load('scenario.schema.json'), result.scenario)).toBe(true)
  })
})

describe('files', () => {
  const records = [recordOf([1, 2], ['a"}\\', ' [é']), recordOf([3]), recordOf([])]
  const read = (content: string | Buffer) => readRecords(scratch({ 'in.json': content }).path('in.json'))
  const lines = jsonLines(records)

  test.for(
    Object.entries({
      'JSON Lines': lines,
      'BOM, CRLF and blank lines': `\uFEFF\r\n${lines.replaceAll('\n', '\r\n\r\n')}`,
      'joined files with a BOM each': records.map((record) => `\uFEFF${JSON.stringify(record)}`).join('\n'),
      'an array': JSON.stringify(records),
      'a pretty-printed array': JSON.stringify(records, null, 2),
      'pretty-printed objects': records.map((record) => JSON.stringify(record, null, '\t')).join('\n'),
      'line breaks with no indent': JSON.stringify(records, null, 1).replaceAll(/^ +/gm, ''),
    }),
  )('%s', async ([, content]) => expect(await read(content)).toEqual(records))

  test('the split does not depend on where reads end', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }))),
        fc.nat(2),
        fc.integer({ min: 1, max: 9 }),
        (values, indent, size) => {
          const texts = values.map((value) => JSON.stringify(value, null, indent))
          const pieces = texts.join('\n').match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []
          const splitter = new JsonSplitter()
          expect(
            [...pieces.flatMap((piece) => [...splitter.push(piece)]), ...splitter.end()].map(({ text }) => text),
          ).toEqual(texts)
        },
      ),
      SEEDED,
    )
  })

  test.for<[string, string | Buffer, RegExp]>([
    ['a line cut short', `${lines}{"tokens":[{"index":0\n${lines}`, /in\.json: line 4: not valid JSON/],
    ['a line cut inside a string', `${lines}{"tok\n${lines}`, /line 4: not valid JSON: Unterminated string/],
    [
      'a fault deep in a pretty file',
      '{\n  "tokens": [\n    {"index": 0, "elapsed_ns": oops}\n  ]\n}',
      /line 3: not valid JSON: unexpected "o"/,
    ],
    ['an unclosed array', `[${JSON.stringify(records[0])}`, /never closed/],
    ['a log line', `${lines}INFO done\n`, /line 4: .*expected an object/],
    ['a bad record', `${lines}\n${at('-1')}`, /line 5: record\.tokens\[0\]\.elapsed_ns must be >= 0, not -1/],
    [
      'a repeated index',
      '{"tokens":[{"index":0,"elapsed_ns":1},{"index":0,"elapsed_ns":1}]}',
      /index is 0, but must rise/,
    ],
    ['deep nesting', `{"tokens":[],"x":${'['.repeat(1e6)}`, /nested more than 64/],
    ['nothing', ' \n', /no records/],
    ['UTF-16', Buffer.from(`\uFEFF${lines}`, 'utf16le'), /not UTF-8/],
  ])('%s is named', async ([, content, message]) => await expect(read(content)).rejects.toThrow(message))

  test('a syntax error does not quote the file', async () => {
    await expect(read('{"tokens":[],"authorization":sk-secret-1234567890}')).rejects.toThrow(/^(?!.*secret).*line 1/)
  })
})
