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
    const types = await compile(structuredClone(schema), name, {
      bannerComment: '',
      additionalProperties: false,
      ignoreMinAndMaxItems: name === 'scenario',
    })
    // JSON Schema has one integer type; JavaScript needs two to cover a u64.
    sources.set(`${name}.ts`, types.replace('export type U64 = number', 'export type U64 = number | bigint'))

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

function withoutProse(schema: JSONSchema): object {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === 'description' || key === 'examples' ? undefined : value,
  )
}
