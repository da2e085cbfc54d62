import { expect, test } from 'vitest'
import { type Policy } from '../../src/index.ts'
import { Events } from '../../src/pipeline/events.ts'
import { flush } from '../../src/pipeline/flush.ts'
import { resolvePolicy } from '../../src/policy/presets.ts'
import { steadyMs } from '../support/records.ts'

function flushes(policy: Policy | string, timesMs: number[], pieces = timesMs.map(() => 'x')) {
  const input = new Events()
  timesMs.forEach((ms, i) => input.add(ms * 1e6, input.length + pieces[i].length))
  const out = flush(resolvePolicy(policy), pieces, input, new Events())
  return out.pieces(pieces.join('')).map((text, i) => `${out.atNs[i] / 1e6}:${text}`)
}

test('a token at a deadline leaves with that flush, and the end flushes at once', () => {
  expect(flushes('timer_50ms', [10, 50, 50, 51, 160, 170])).toEqual(['50:xxx', '100:x', '170:xx'])
  expect(flushes('hybrid', [0, 100, 101, 102, 103, 104, 105])).toEqual(['100:xx', '104:xxxx', '105:x'])
  expect(flushes('render_frame_aware', [1, 17, 40])).toEqual(['16.666667:x', '33.333333:x', '40:x'])
})

test('word policies release the complete words and keep the rest', () => {
  const pieces = ['Str', 'eam', ' it', '.', ' Now', ' go']
  expect(flushes('word_boundary', steadyMs(6, 0, 10), pieces)).toEqual(['20:Stream ', '40:it. ', '50:Now ', '50:go'])
  expect(flushes('punctuation', steadyMs(6, 0, 10), pieces)).toEqual(['40:Stream it. ', '50:Now go'])
  expect(flushes('word_boundary', [0, 10, 500, 510], ['a', ' b', ' c', 'd'])).toEqual(['10:a ', '210:b', '510: cd'])
})
