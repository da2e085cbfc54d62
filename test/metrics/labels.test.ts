import { expect, test } from 'vitest'
import { simulate } from '../../src/index.ts'
import { fullName, labelsOf, policyOf, withOrigin } from '../../src/metrics/labels.ts'

test('labels and names come from the typed fields', () => {
  const subject = { type: 'policy', policy: 'a', client_policy: 'b', model: '' } as const
  expect(labelsOf({ subject, load: { rate: 2 }, group: { region: 'eu' } })).toEqual({
    policy: 'a',
    client_policy: 'b',
    rate: '2',
    region: 'eu',
  })
  expect([policyOf(subject), policyOf({ type: 'policy', policy: 'a' })]).toEqual(['a then b', 'a'])
  const result = withOrigin(simulate('hybrid', { requests: 1 }), { file: 'f', test: 't' })
  expect([fullName(result), result.labels.test, fullName({ name: 'x' })]).toEqual(['f > t > hybrid', 't', 'x'])
})
