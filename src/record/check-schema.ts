import { type ErrorCode, StreamfeelError } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { describeUnknown } from '../common/unknown-name.ts'

interface SchemaError {
  keyword: string
  instancePath: string
  message: string
  data: unknown
  params: { additionalProperty?: string; allowedValues?: string[]; allowedValue?: unknown }
  parentSchema: { properties?: object }
}

/** Of records, results and baselines alike. */
const FORMAT_VERSION = 1

export interface Validator<T> {
  (value: unknown): value is T
  errors?: SchemaError[] | null
}

export function checkSchema<T>(validate: Validator<T>, value: unknown, code: ErrorCode, what: string): T {
  if (validate(value)) return value
  if (isObject(value) && typeof value.version === 'number' && value.version > FORMAT_VERSION) {
    const found = `it has format version ${value.version}, and this release reads version ${FORMAT_VERSION}`
    throw new StreamfeelError('newer_format', `a newer release of streamfeel wrote this: ${found}. Upgrade streamfeel`)
  }
  // Of the branches of an anyOf, the one that got furthest is the one that the writer meant.
  const [error] = (validate.errors ?? []).toSorted((a, b) => progressOf(b) - progressOf(a))
  const path = error.instancePath.replaceAll(/\/(\d+)/g, '[$1]').replaceAll('/', '.')
  throw new StreamfeelError(code, `${what}${path}${describe(error)}`)
}

/** How far a branch got: deeper in the value is further, and at one depth, so is a value of the right type. */
function progressOf({ instancePath, keyword, data }: SchemaError): number {
  const hasRightType = keyword === 'enum' ? typeof data === 'string' : keyword !== 'type' && keyword !== 'anyOf'
  return 2 * instancePath.length + Number(hasRightType)
}

function describe({ keyword, message, params, parentSchema, data }: SchemaError): string {
  if (params.additionalProperty !== undefined) {
    const known = Object.keys(parentSchema.properties ?? {}).filter((key) => key !== '$schema')
    return `: ${describeUnknown('option', params.additionalProperty, known)}`
  }
  if (params.allowedValues) {
    if (typeof data === 'string') return `: ${describeUnknown('name', data, params.allowedValues)}`
    return ` must be one of ${params.allowedValues.join(', ')}`
  }
  // Only numbers are echoed: a string in the wrong place may be a prompt or a key.
  const found = typeof data === 'number' && !Number.isNaN(data) ? `, not ${data}` : ''
  return keyword === 'const' ? ` must be ${JSON.stringify(params.allowedValue)}${found}` : ` ${message}${found}`
}
