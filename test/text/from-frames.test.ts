import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { recordFrom } from '../../src/text/from-frames.ts'
import { checkRecord } from '../../src/record/record.ts'
import { SEEDED } from '../support/records.ts'

test('whatever a page shows on the way, its record holds the final text', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'ab', 'abcdefgh', ' ', '*', '.', '中', '𠀀', '😀'),
    size: 'medium',
  })
  await fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (texts) => {
      const record = recordFrom({ frames: texts.map((frame, atMs) => ({ atMs, text: frame })), totalMs: 99 })
      checkRecord(record)
      expect(record.tokens.map((token) => token.text).join('')).toBe(texts.at(-1))
    }),
    SEEDED,
  )
})
