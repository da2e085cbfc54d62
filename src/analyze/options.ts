import { badOption } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { validate } from '../generated/scenario-validator.ts'
import type { ScenarioDocument } from '../generated/scenario.ts'
import { catalogue, type MetricId, isInRecords, metricIds } from '../metrics/catalogue.ts'
import { defaultMetricOptions as numbers } from '../metrics/definition.ts'
import { screens } from '../pipeline/render.ts'
import { checkSchema } from '../record/check-schema.ts'
import { assertKnown, assertKnownKeys, keysOf } from '../common/unknown-name.ts'

/** How recorded requests are scored. */
export interface AnalyzeOptions extends Pick<ScenarioDocument, keyof typeof numbers | 'includeText'> {
  /** The product shows its reasoning, so that counts as text. */
  visibleReasoning?: boolean
  /** The limits of `slo_attainment`: the most that a metric may be, or the least where higher is better. */
  slo?: Partial<Record<MetricId, number>>
}

export type Settings = typeof numbers & {
  includeText: boolean
  visibleReasoning: boolean
  limits: [MetricId, number][]
  screen: typeof screens.hz_60
  /** The options that change figures, without those at their default. */
  identity: Record<string, unknown>
}

export const ANALYZE_KEYS: readonly string[] = [
  ...Object.keys(numbers),
  ...keysOf<Omit<AnalyzeOptions, keyof typeof numbers>>({ includeText: true, visibleReasoning: true, slo: true }),
]

const PER_REQUEST = metricIds.filter(isInRecords)

export function resolveSettings(options: AnalyzeOptions): Settings {
  assertKnownKeys('analysis option', options, ANALYZE_KEYS)
  const { visibleReasoning = false, slo, ...rest } = options
  const { includeText = false, ...given } = checkSchema(validate, rest, 'bad_option', 'options')
  const changed = Object.entries(given).filter(
    ([key, value]) => value !== undefined && value !== Reflect.get(numbers, key),
  )
  const limits = slo === undefined ? [] : limitsOf(slo)
  const identity = {
    ...Object.fromEntries(changed),
    ...(visibleReasoning && { visibleReasoning }),
    ...(slo && { slo: Object.fromEntries(limits) }),
  }
  return {
    ...numbers,
    ...Object.fromEntries(changed),
    includeText,
    visibleReasoning,
    limits,
    screen: screens.hz_60,
    identity,
  }
}

function limitsOf(slo: unknown): Settings['limits'] {
  if (!isObject(slo) || Object.keys(slo).length === 0) throw badOption('slo needs a limit, such as { ttft_ms: 500 }')
  return Object.entries(slo).map(([id, limit]) => {
    assertKnown('slo metric', id, PER_REQUEST)
    if (typeof limit === 'number' && Number.isFinite(limit)) return [id, limit]
    throw badOption(`slo.${id} must be a number`)
  })
}

/** A metric that the request lacks is a miss. */
export function meetsLimits(metrics: Partial<Record<MetricId, number>>, limits: Settings['limits']): boolean {
  return limits.every(([id, limit]) => {
    const value = metrics[id] ?? Number.NaN
    return catalogue[id].better === 'lower' ? value <= limit : value >= limit
  })
}
