import { type Json, listOf } from '../dialects/dialect.ts'
import { exampleOfPattern } from './example-of-pattern.ts'

const MAX_DEPTH = 8
const MAX_ITEMS = 20
const MAX_PADDING = 1000

const FORMATS: Record<string, string | undefined> = {
  'date-time': '2025-01-01T00:00:00Z',
  date: '2025-01-01',
  time: '00:00:00Z',
  duration: 'P1D',
  email: 'user@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  uri: 'https://example.com/',
  url: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
}

/**
 * A small value that meets a JSON Schema's usual keywords. `filling` takes the place of the first string that may be any
 * text.
 */
export function exampleOf(root: Json, filling = ''): unknown {
  let unusedFilling = filling
  function stringOf({ format, pattern, minLength = 0, maxLength }: Json, variant: number): string {
    const constrained = FORMATS[format] ?? (typeof pattern === 'string' ? exampleOfPattern(pattern) : undefined)
    if (constrained !== undefined) return constrained
    const text = unusedFilling || `example${variant || ''}`
    unusedFilling = ''
    return text.padEnd(Math.min(MAX_PADDING, minLength), 's').slice(0, maxLength)
  }

  /** `variant` tells the items of a list apart. */
  function valueOf(schema: Json, depth: number, variant = 0): unknown {
    if (depth > MAX_DEPTH || typeof schema !== 'object' || schema === null) return {}
    const inner = (part: Json, own = variant): unknown => valueOf(part, depth + 1, own)
    if (typeof schema.$ref === 'string') {
      const [, ...path] = schema.$ref.split('/')
      return inner(path.reduce((node: Json, key: string) => node?.[key], root))
    }
    if ('const' in schema) return schema.const
    if (listOf(schema.enum).length > 0) return schema.enum[variant % schema.enum.length]
    if (listOf(schema.allOf).length > 0) return schema.allOf.map((part: Json) => inner(part)).reduce(merged)
    const branches = listOf(schema.anyOf ?? schema.oneOf)
    // A schema that holds itself ends in its last branch, as a rule null.
    if (branches.length > 0) return inner(branches.at(depth < MAX_DEPTH / 2 ? 0 : -1))

    const [type = 'object'] = [schema.type].flat()
    switch (String(type).toLowerCase()) {
      case 'string':
        return stringOf(schema, variant)
      case 'number':
      case 'integer':
        return numberOf(schema, variant)
      case 'boolean':
        return variant % 2 === 1
      case 'null':
        return null
      case 'array': {
        if (schema.prefixItems) return listOf(schema.prefixItems).map((item) => inner(item))
        const length = Math.min(
          MAX_ITEMS,
          schema.maxItems ?? MAX_ITEMS,
          Math.max(schema.minItems ?? 0, depth < MAX_DEPTH / 2 ? 1 : 0),
        )
        return Array.from({ length }, (_, i) => inner(schema.items, i))
      }
      default:
        return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([key, part]) => [key, inner(part)]))
    }
  }
  return valueOf(root, 0)
}

function merged(first: unknown, second: unknown): unknown {
  return typeof first === 'object' ? { ...first, ...Object(second) } : first
}

function numberOf(schema: Json, variant: number): number {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema
  const step = schema.multipleOf ?? 1
  const least = Math.max(Math.ceil(minimum / step), Math.floor(exclusiveMinimum / step) + 1)
  const most = Math.min(Math.floor(maximum / step), Math.ceil(exclusiveMaximum / step) - 1)
  if (least <= most) return step * Math.min(most, Math.max(1, least) + variant)
  return (Math.max(minimum, exclusiveMinimum) + Math.min(maximum, exclusiveMaximum)) / 2
}
