import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import standalone from 'ajv/dist/standalone/index.js'
import { compile, type JSONSchema } from 'json-schema-to-typescript'

const SCHEMAS = ['timing-record', 'scenario', 'results', 'baseline']

/** A type file and a precompiled validator for each schema, by file name. Precompiled, they load in 1 ms against 90. */
export async function schemaSources(): Promise<Map<string, string>> {
  const sources = new Map<string, string>()
  for (const name of SCHEMAS) {
    const schema: JSONSchema = JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8'))
    const types = await compile(asRead(schema), name, {
      bannerComment: '',
      additionalProperties: false,
      ignoreMinAndMaxItems: name === 'scenario',
    })
    sources.set(`${name}.ts`, refine(types))

    if (name === 'timing-record') sources.set(`${name}-fields.ts`, fieldNamesOf(schema))

    const ajv = new Ajv({ strict: true, verbose: true, code: { source: true, esm: true, lines: true } })
    const code = standalone.default(ajv, ajv.compile(withoutProse(schema)))
    if (code.includes('require(')) throw new Error(`The ${name} validator would need ajv at run time.`)
    const typed = code
      .replace(/export default \w+;/, '')
      .replace('export const validate =', `export const validate: Validator<${schema.title}> =`)
    const imports = `import type { Validator } from '../record/check-schema.ts'\nimport type { ${schema.title} } from './${name}.ts'\n`
    sources.set(`${name}-validator.ts`, `// @ts-nocheck\n${imports}${typed}`)
  }
  return sources
}

/** A stored result or baseline may lack its subject, but io/documents.ts fills that in, so the types always have it. */
function asRead(schema: JSONSchema): JSONSchema {
  const copy = structuredClone(schema)
  const required = (copy.definitions?.Result ?? copy.definitions?.Baseline)?.required
  if (Array.isArray(required)) required.push('subject')
  return copy
}

/** Says what JSON Schema cannot: that a u64 needs two types, and that a result has every metric of the catalogue. */
function refine(types: string): string {
  const refined = types
    .replace('export type U64 = number', 'export type U64 = number | bigint')
    .replace(/metrics: \{\s*\[k: string\]: Summary \| null;\s*\}/, 'metrics: Record<MetricId, Summary | null>')
  return refined.includes('MetricId') ? `import type { MetricId } from '../metrics/catalogue.ts'\n${refined}` : refined
}

function fieldNamesOf(schema: JSONSchema): string {
  const objects = Object.entries({ [String(schema.title)]: schema, ...schema.definitions })
  const names = objects.flatMap(([title, { properties }]) => (properties ? [[title, Object.keys(properties)]] : []))
  return `export const fieldNames = ${JSON.stringify(Object.fromEntries(names), null, 2)} as const\n`
}

function withoutProse(schema: JSONSchema): object {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === 'description' || key === 'examples' ? undefined : value,
  )
}
