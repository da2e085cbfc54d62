import { located, StreamfeelError } from '../common/error.ts'
import { isObject } from '../record/check-schema.ts'
import { parseJson } from '../record/json.ts'

/** The value of a flag that takes a JSON object. */
export function jsonFlag(flag: string, text = '{}'): Record<string, unknown> {
  try {
    const value = parseJson(text)
    if (!isObject(value)) throw new StreamfeelError('bad_option', 'it must be a JSON object')
    return value
  } catch (error) {
    throw located(error, flag)
  }
}
