// Whose text reached the user.
import { textOfKind } from '../text/of-kind.ts'
import type { Call } from './call.ts'
import type { Rewrites } from './delivered.ts'

/** Enough of a reply's start to tell it from any other's. */
const OPENING_LETTERS = 16

/** Rendering and most rewrites leave these as they are. */
function lettersOf(text: string): string {
  return text.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '')
}

export function plannedText(calls: readonly Call[]): string {
  return calls.map(({ completion }) => textOfKind(completion.parts, 'text')).join('')
}

/**
 * The calls whose replies were meant for the user who was shown this text: the script's, and any other whose text is in
 * it. A script of one step is left out if only other calls' text came, since a planner may have taken it.
 */
export function forwardedCalls(calls: readonly Call[], shownText: string, rewrites?: Rewrites): Call[] {
  const begun = calls.filter((call) => call.sent.length > 0)
  // Of several attempts at a step, the last one counts.
  const byStep = new Map(begun.filter(({ role }) => role === 'scripted').map((call) => [call.request.step, call]))
  const scripted = [...byStep.values()]
  const others = begun.filter(({ role, request }) => role !== 'scripted' && request.outputSchema === undefined)
  if (scripted.length === 0 && others.length === 0) return begun.filter(({ request }) => request.isStream).slice(-1)
  if (others.length === 0) return scripted

  const offsets = offsetsIn(
    lettersOf(shownText),
    [...others, ...scripted],
    typeof rewrites === 'function' ? rewrites : String,
  )
  const shownOthers = others.filter((call) => offsets.has(call))
  const isPlanner = (call: Call): boolean =>
    scripted.length === 1 && call.completion.tools.length === 0 && !offsets.has(call) && shownOthers.length > 0
  const chosen = begun.filter((call) => shownOthers.includes(call) || (scripted.includes(call) && !isPlanner(call)))
  // Calls that ran side by side may be shown in either order.
  const inOrder = chosen
    .filter((call) => offsets.has(call))
    .toSorted((a, b) => Number(offsets.get(a)) - Number(offsets.get(b)))
  return chosen.map((call) => (offsets.has(call) ? (inOrder.shift() ?? call) : call))
}

/** Where each call's text starts. One reply may quote the start of another, so each that is found is blanked out. */
function offsetsIn(shownLetters: string, calls: readonly Call[], rewrite: (text: string) => string): Map<Call, number> {
  const offsets = new Map<Call, number>()
  let rest = shownLetters
  for (const call of calls) {
    const letters = lettersOf(rewrite(plannedText([call])))
    const offset = letters ? rest.indexOf(letters.slice(0, OPENING_LETTERS)) : -1
    if (offset < 0) continue
    offsets.set(call, offset)
    rest = rest.replace(letters, ' '.repeat(letters.length))
  }
  return offsets
}
