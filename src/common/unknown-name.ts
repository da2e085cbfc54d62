import { closestMatch } from 'leven'
import { badOption } from './error.ts'

export function describeUnknown(what: string, name: unknown, known: readonly string[]): string {
  const short = String(name).slice(0, 60)
  const nearest = closestMatch(short, known, { maxDistance: Math.max(2, Math.floor(short.length / 3)) })
  const hint = nearest === undefined ? '' : ` Did you mean "${nearest}"?`
  return `unknown ${what} ${JSON.stringify(short)}.${hint} Known: ${known.join(', ')}.`
}

export function assertKnown<Name extends string>(
  what: string,
  name: string,
  known: readonly Name[],
): asserts name is Name {
  if (!known.some((candidate) => candidate === name)) {
    throw badOption(describeUnknown(what, name, known))
  }
}

/** Refuses a mistyped option, which would otherwise leave its default in force unnoticed. */
export function assertKnownKeys(what: string, options: object, known: readonly string[]): void {
  for (const key of Object.keys(options)) assertKnown(what, key, known)
}

/** The names of a type's options at run time. The compiler refuses a list that lacks one, or has one too many. */
export function keysOf<Options>(keys: Record<keyof Options, true>): string[] {
  return Object.keys(keys)
}
