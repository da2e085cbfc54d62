import { median } from '../common/averages.ts'
import type { Reply } from './harness.ts'

/** The first two updates also build the reply's element, and warm the renderer up. */
const WARM_UP_UPDATES = 2
const UPDATES = 8

/** The CPU time of a typical update at the start of a reply. NaN where none was measured. */
export function earlyCostMs({ seen }: Reply): number {
  return median((seen?.costsMs ?? []).slice(WARM_UP_UPDATES, WARM_UP_UPDATES + UPDATES)) ?? NaN
}

/** The same at its end. */
export function lateCostMs({ seen }: Reply): number {
  return median((seen?.costsMs ?? []).slice(-UPDATES)) ?? NaN
}
