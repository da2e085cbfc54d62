import { expect, test } from 'vitest'
import { graphemeEnd, openGraphemeOf } from '../../src/text/graphemes.ts'

const segmenter = new Intl.Segmenter()

test('a cut moves to where the segmenter ends the grapheme, beside any character', () => {
  const wrong: string[] = []
  for (let code = 0; code < 0x10000; code++) {
    const character = String.fromCharCode(code)
    for (const pair of [`文${character}`, `${character}a`]) {
      if (graphemeEnd(pair, 1) !== segmenter.segment(pair).containing(0)!.segment.length) wrong.push(pair)
    }
  }
  expect(wrong).toEqual([])
})

test('only a grapheme that more text may join stays open', () => {
  expect(['a 🇩', 'a 👩‍', 'a 文'].map(openGraphemeOf)).toEqual(['🇩', '👩‍', ''])
})
