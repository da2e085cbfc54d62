import type { Output } from '../pipeline/recorded.ts'
import { definitions, type MetricId, metricIds, type RequestMetrics } from './catalogue.ts'
import type { EarlierMetrics, MetricDefinition, MetricOptions } from './definition.ts'
import type { ModelUse } from './model-use.ts'
import { viewOf } from './screen-view.ts'
import type { Timeline } from './timeline.ts'

type Source = 'ofOutput' | 'ofScreen' | 'ofModelUse'

function metricsOf<S extends Source>(source: S): { id: MetricId; compute: NonNullable<MetricDefinition[S]> }[] {
  return metricIds.flatMap((id) => {
    const compute = definitions[id][source]
    return compute ? [{ id, compute }] : []
  })
}

const outputMetrics = metricsOf('ofOutput')
const modelUseMetrics = metricsOf('ofModelUse')
const screenMetrics = metricsOf('ofScreen')

/** V8 turns an object that gains many keys one by one into a slow dictionary. A copy of a whole one stays quick. */
function blankOf(metrics: readonly { id: MetricId }[]): RequestMetrics {
  return Object.fromEntries(metrics.map(({ id }) => [id, Number.NaN]))
}

const blankOutput = blankOf(outputMetrics)
const blankScreen = blankOf(screenMetrics)

/** What needs no screen: the times and sizes of all that a request gave. */
export function measureOutput(output: Output, options: MetricOptions): RequestMetrics {
  const metrics = { ...blankOutput }
  for (const { id, compute } of outputMetrics) metrics[id] = compute(output, options)
  return metrics
}

/** What the reader saw. Metrics that need word boundaries are NaN without them. */
export function measureScreen(timeline: Timeline, options: MetricOptions): RequestMetrics {
  const view = viewOf(timeline, options)
  const metrics = { ...blankScreen }
  // oxlint-disable-next-line no-unsafe-type-assertion -- the catalogue's order fills each in before it is read
  const earlier = metrics as EarlierMetrics
  for (const { id, compute } of screenMetrics) metrics[id] = compute(view, earlier)
  return metrics
}

/** Where the time went, around the calls of the stand-in model. */
export function measureModelUse(use: ModelUse): RequestMetrics {
  return Object.fromEntries(modelUseMetrics.map(({ id, compute }) => [id, compute(use)]))
}
