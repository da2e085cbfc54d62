import { EXACT_MEAN, type MetricDefinitions, TIME } from '../definition.ts'

const played = { nullWhen: 'its situation did not run, or failed', isCertain: true, isOfSituation: true } as const

/** Each comes from one play, so on a real clock its limit is wide. */
export const situationMetrics = {
  clumps_spis_r: {
    ...played,
    title: 'reading score on clumps',
    unit: 'points',
    better: 'higher',
    meaning: 'SPIS-R when the model sends about 100 characters every 450 ms. A smoother raises it.',
    tolerances: {
      code: [{ stat: 'mean', tolerancePercent: 1, floor: 0 }],
      gateway: [{ stat: 'mean', tolerancePercent: 25, floor: 0 }],
    },
  },
  linger_ms: {
    ...played,
    ...TIME,
    title: 'wait for a model that does not close',
    meaning: "From the model's end signal to the end of the stream, when the model closes only 1.5 s later.",
    tolerances: { code: [EXACT_MEAN], gateway: [{ ...EXACT_MEAN, floor: 1000 }] },
  },
} satisfies MetricDefinitions
