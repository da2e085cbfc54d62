import { badOption, located } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import type { Step } from '../model/steps.ts'
import { parseJson } from '../record/json.ts'
import { assertShallow } from '../record/split-json.ts'

function parseFlag<T>(flag: string, text: string, isRight: (value: unknown) => value is T, what: string): T {
  try {
    assertShallow(text)
    const value = parseJson(text)
    if (!isRight(value)) throw badOption(`it must be a JSON ${what}`)
    return value
  } catch (error) {
    throw located(error, flag)
  }
}

/** The value of a flag that takes a JSON object. */
export function jsonFlag(flag: string, text = '{}'): Record<string, unknown> {
  return parseFlag(flag, text, isObject, 'object')
}

export function stepsFlag(text: string | undefined): Step[] | undefined {
  return text === undefined ? undefined : parseFlag('--steps', text, Array.isArray, 'list')
}
