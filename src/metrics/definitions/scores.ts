import { type Tolerance, type MetricDefinitions, NO_WORDS } from '../definition.ts'
import { spisOf, spisROf } from '../score.ts'

const points = { unit: 'points', better: 'higher', nullWhen: NO_WORDS } as const
const EXACT: Tolerance = { stat: 'mean', tolerancePercent: 1, floor: 0 }

/** The figures that sum a request up. */
export const scoreMetrics = {
  spis: {
    ...points,
    title: 'interactivity score',
    meaning: 'Streaming Perceived Interactivity Score (SPIS), 0 to 100: a short wait and an even flow.',
    ofScreen: (_, earlier) => spisOf(earlier),
  },
  spis_r: {
    ...points,
    title: 'reading score',
    meaning: 'SPIS for a reader (SPIS-R), from 0 to 100: a short wait, an even flow and whole words.',
    tolerances: { policy: [EXACT], code: [EXACT], traffic: [{ ...EXACT, tolerancePercent: 10 }] },
    ofScreen: (_, earlier) => spisROf(earlier),
  },
  slo_attainment: {
    title: 'share of requests within the SLO',
    unit: 'ratio',
    better: 'higher',
    meaning: 'Share of requests that succeeded and met every given limit.',
    nullWhen: 'no slo limits were given',
  },
  capacity: {
    title: 'capacity',
    unit: 'count',
    better: 'higher',
    meaning: 'The most requests in flight at which enough of them meet the SLO.',
    nullWhen: 'only a search with findCapacity gives it',
    isCertain: true,
    // A search is right to within one.
    tolerances: { capacity: [{ stat: 'mean', tolerancePercent: 10, floor: 1 }] },
  },
} satisfies MetricDefinitions
