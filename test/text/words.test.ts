import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { WordBoundaries } from '../../src/text/word-boundaries.ts'
import { SentenceScanner } from '../../src/text/sentence-scanner.ts'
import { WordScanner } from '../../src/text/word-scanner.ts'
import { SEEDED } from '../support/records.ts'

const units = [
  ...Array.from(`abZ09_ \n\r\t.,:;'"!?-(/#éß×·’中文。，ไทยя`),
  '\u0301',
  '\u200d',
  '\u00a0',
  '\u00ad',
  '👩',
  '🇩',
  '\ufe0f',
]
const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...units),
    fc.integer({ min: 0, max: 0x36f }).map((code) => String.fromCharCode(code)),
  ),
  maxLength: 30,
  size: 'max',
})

test('word boundaries are the segmenter’s', async () => {
  await fc.assert(
    fc.property(text, (whole) => {
      const segments = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(whole)]
      const isInside = (offset: number) =>
        segments.some(({ index, segment }) => segment.trim() && offset > index && offset < index + segment.length)
      const words = new WordBoundaries(whole)
      const offsets = Array.from({ length: whole.length + 1 }, (_, offset) => offset)
      expect(offsets.map((offset) => words.at(offset))).toEqual(offsets.map((offset) => Number(!isInside(offset))))
      expect(words.firstWordOffset).toBe(segments.find(({ isWordLike }) => isWordLike)?.index ?? Infinity)
    }),
    { ...SEEDED, numRuns: 3000 },
  )
})

function complete(pieces: string[]) {
  const scanner = new WordScanner()
  const sentences = new SentenceScanner()
  let sofar = ''
  return pieces.map((piece) => {
    scanner.push(piece)
    sofar += piece
    return sofar.slice(0, sofar.length - scanner.openLength) + (sentences.push(piece) ? '¶' : '')
  })
}

test('a word is complete only when more text says so', () => {
  expect(complete([' Str', 'eam', ' is', ' 3', '.', '14', '.', ' Ok'])).toEqual([
    '',
    '',
    ' Stream ',
    ' Stream is ',
    ' Stream is ',
    ' Stream is ',
    ' Stream is ',
    ' Stream is 3.14. ¶',
  ])
  expect(complete(['f', '(x', ');'])).toEqual(['', 'f(', 'f(x)'])
  expect(complete(['It', '’', 's', ' so'])).toEqual(['', '', '', 'It’s '])
})

test('Chinese words are found without spaces', () => {
  expect(complete(['我们', '喜欢', '音乐', '，', '你', '呢', '？'])).toEqual([
    '',
    '我们',
    '我们喜欢',
    '我们喜欢音乐，',
    '我们喜欢音乐，',
    '我们喜欢音乐，你',
    '我们喜欢音乐，你呢？¶',
  ])
})

test('the scanner adds no cut inside a grapheme', async () => {
  await fc.assert(
    fc.property(fc.array(text.filter(Boolean), { maxLength: 6 }), (pieces) => {
      const allowed = new Set([...new Intl.Segmenter().segment(pieces.join(''))].map(({ index }) => index))
      const scanner = new WordScanner()
      let length = 0
      allowed.add(0)
      for (const piece of pieces) {
        scanner.push(piece)
        allowed.add((length += piece.length))
        expect(allowed).toContain(length - scanner.openLength)
      }
    }),
    { ...SEEDED, numRuns: 3000 },
  )
})
