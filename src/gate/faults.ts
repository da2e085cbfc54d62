// A fault is red until a baseline has accepted it.
import type { Baseline } from '../generated/baseline.ts'
import type { FoundFault, SituationCheck } from '../generated/results.ts'
import type { Reason } from './verdict.ts'

/** How a baseline names a fault, such as "damaged: usage". */
export function faultKey({ name, part }: Pick<FoundFault, 'name' | 'part'>): string {
  return part === undefined ? name : `${name}: ${part}`
}

/** For each situation that ran, its faults. For each other, why it did not. */
export function situationsOf(checks: readonly SituationCheck[]): Pick<Baseline, 'situations' | 'not_run'> {
  const { ran = [], notRun = [] } = Object.groupBy(checks, ({ status }) => (status === 'not_run' ? 'notRun' : 'ran'))
  return {
    situations: Object.fromEntries(ran.map(({ situation, faults = [] }) => [situation, faults.map(faultKey)])),
    not_run: Object.fromEntries(notRun.map(({ situation, why = '' }) => [situation, why])),
  }
}

export function isAccepted(
  situation: string,
  fault: string,
  stored: Pick<Baseline, 'situations'> | undefined,
): boolean {
  return stored?.situations?.[situation]?.includes(fault) ?? false
}

/** Faults that `before` has not accepted, each with the situations that show it. */
export function newFaults(before: Baseline | undefined, after: Pick<Baseline, 'situations'>): Reason[] {
  const found = Object.entries(after.situations ?? {}).flatMap(([situation, faults]) =>
    faults.filter((fault) => !isAccepted(situation, fault, before)).map((fault) => ({ situation, fault })),
  )
  return Array.from(
    Map.groupBy(found, ({ fault }) => fault),
    ([fault, own]) => ({
      code: 'fault',
      fault,
      situations: own.map(({ situation }) => situation),
    }),
  )
}

/** Situations that ran for the baseline, and cannot run now. */
export function lostSituations(before: Baseline, after: Baseline): Reason[] {
  const lost = Object.entries(after.not_run ?? {}).filter(([situation]) => before.situations?.[situation])
  return Array.from(
    Map.groupBy(lost, ([, why]) => why),
    ([why, own]) => ({
      code: 'situation_lost',
      situations: own.map(([situation]) => situation),
      why,
    }),
  )
}
