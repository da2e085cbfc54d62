import { readdirSync, readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { resultsDocument, simulate, toBaseline } from '../../src/index.ts'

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
