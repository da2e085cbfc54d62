import { expect, test } from 'vitest'
import { compare, type Result, resultsDocument, toBaseline } from '../../src/index.ts'
import { withOrigin } from '../../src/metrics/labels.ts'
import { steadyRun } from '../support/figures.ts'

test('documents pair by name, lone results whatever their names, and a baseline file by its tests', () => {
  const named = (name: string, firstMs = 200) => ({ ...steadyRun(() => firstMs), name })
  const document = (...results: Result[]) => resultsDocument(results)
  const summary = (...documents: Parameters<typeof compare>) => {
    const { isGreen, pairs, vanished } = compare(...documents)
    return [isGreen, pairs.map(({ verdict }) => verdict?.outcome), vanished]
  }
  expect(summary(document(named('a')), document(named('b', 900)))).toEqual([false, ['regressed'], []])
  expect(summary(document(named('a')), document(named('b'), named('a')))).toEqual([true, [undefined, 'pass'], []])
  expect(summary(document(named('a'), named('b')), document(named('b')))).toEqual([false, ['pass'], ['a']])
  expect(summary(document(named('a'), named('b')), document(named('a'), named('b', 900)))[0]).toBe(false)
  const inTests = ['one', 'two'].map((name) => withOrigin(named('a'), { file: 'f', test: name }))
  expect(
    summary(
      { version: 1, baselines: inTests.map((result) => toBaseline(result, result.origin?.test)) },
      document(...inTests),
    ),
  ).toEqual([true, ['pass', 'pass'], []])
  expect(summary(document(...inTests), document(...inTests))[0]).toBe(true)
  expect(() => compare(document(), document(named('a')))).toThrow(/no results/)
  expect(() => compare(document(named('a')), document(named('a'), named('a')))).toThrow(/two results are named "a"/)
  expect(() => compare(document(named('a')), document(), { nonesuch: {} } as any)).toThrow(/unknown metric/)
})

test('names that only look alike when they are joined do not pair', () => {
  const named = (title: string, name: string) => withOrigin({ ...steadyRun(() => 200), name }, { test: title })
  const both = resultsDocument([named('a > b', 'c'), named('a', 'b > c')])
  expect(compare(both, both).pairs.map(({ verdict }) => verdict?.outcome)).toEqual(['pass', 'pass'])
})
