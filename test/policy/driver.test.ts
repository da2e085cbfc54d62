import { expect, test } from 'vitest'
import { type Policy, simulate } from '../../src/index.ts'

test('a user’s own policy is simulated like a preset', () => {
  const mine: Policy = {
    name: 'mine',
    start: () => ({ onToken: (_, waiting) => (waiting.tokens === 4 ? waiting.length : 0) }),
  }
  expect(simulate(mine).metrics).toEqual(simulate('token_4').metrics)
})

test.for<[object, RegExp]>([
  [{ onToken: () => true }, /must return a whole length from 0 to 4, not true/],
  [{ onToken: () => 99 }, /not 99/],
  [{ onToken: () => 0, deadlineNs: () => Number.NaN }, /deadline to NaN/],
  [{ onToken: () => 0, deadlineNs: () => 0, onDeadline: () => 0 }, /releases nothing/],
])('a broken policy is named: %#', ([machine, message]) => {
  expect(() => simulate({ name: 'mine', start: () => machine as never })).toThrow(message)
})
