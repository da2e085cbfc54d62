import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { analyze, checkRecord, parseRecord, stringifyRecord } from '../../src/index.ts'
import { differenceNs, MAX_U64, narrowU64 } from '../../src/record/u64.ts'
import { SEEDED } from '../support/records.ts'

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
