import { type Json, listOf } from '../dialects/dialect.ts'

const MAX_DEPTH = 8
const MAX_ITEMS = 20

/** A small value that meets a JSON Schema's usual keywords, for a call that asks for structured output. */
export function exampleOf(schema: Json, root: Json = schema, depth = 0): unknown {
  if (depth > MAX_DEPTH || typeof schema !== 'object' || schema === null) return {}
  const inner = (part: Json): unknown => exampleOf(part, root, depth + 1)
  if (typeof schema.$ref === 'string') {
    const [, ...path] = schema.$ref.split('/')
    return inner(path.reduce((node: Json, key: string) => node?.[key], root))
  }
  if ('const' in schema) return schema.const
  if (listOf(schema.enum).length > 0) return schema.enum[0]
  const [branch] = listOf(schema.anyOf ?? schema.oneOf ?? schema.allOf)
  if (branch) return inner(branch)

  const [type] = [schema.type].flat()
  switch (typeof type === 'string' ? type.toLowerCase() : 'object') {
    case 'string':
      return 'example'.padEnd(Math.min(1000, Number(schema.minLength)), 's').slice(0, schema.maxLength)
    case 'number':
    case 'integer':
      return Math.min(schema.maximum ?? Infinity, Math.max(1, schema.minimum ?? 1))
    case 'boolean':
      return false
    case 'null':
      return null
    case 'array':
      return Array.from({ length: Math.min(MAX_ITEMS, Number(schema.minItems ?? 1)) }, () => inner(schema.items))
    default:
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, property]) => [key, inner(property)]),
      )
  }
}
