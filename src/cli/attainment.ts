import { checkNumber } from '../common/check-number.ts'
import { badOption } from '../common/error.ts'
import type { Result } from '../generated/results.ts'
import { plain } from '../report/escape.ts'
import { percent } from '../report/load.ts'

/** Checks `--attainment`, and returns a function that says whether any result misses it, and tells the user which. */
export function attainmentCheck(
  attainment: number | undefined,
  { slo }: { slo?: unknown },
): (results: readonly Result[]) => boolean {
  checkNumber('--attainment', attainment, { min: 0.001, max: 1 })
  if (attainment === undefined) return () => false
  if (slo === undefined) throw badOption('--attainment needs --slo')
  return (results) => {
    const missed = results.filter(
      ({ metrics, untrusted }) => untrusted || !(Number(metrics.slo_attainment?.mean) >= attainment),
    )
    for (const { name, metrics, untrusted } of missed) {
      const why = untrusted
        ? 'its timings are not to be trusted'
        : `${percent(metrics.slo_attainment?.mean)} of requests meet it`
      console.error(plain(`${name}: the SLO is missed: ${why}, and ${percent(attainment)} must.`))
    }
    return missed.length > 0
  }
}
