import { EXACT_MEAN, type MetricDefinitions, TIME } from '../definition.ts'

const played = { nullWhen: 'its situation did not run, or failed', isCertain: true, isOfSituation: true } as const
const onThisMachine = { ...played, ...TIME, needsLikeMachine: true } as const
const CPU = { stat: 'mean', tolerancePercent: 100, floor: 8 } as const
const FELT = { stat: 'mean', tolerancePercent: 200, floor: 200 } as const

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
      page: [{ stat: 'mean', tolerancePercent: 35, floor: 0 }],
    },
  },
  linger_ms: {
    ...played,
    ...TIME,
    title: 'wait for a model that does not close',
    meaning: "From the model's end signal to the end of the stream, when the model closes only 1.5 s later.",
    tolerances: { code: [EXACT_MEAN], gateway: [{ ...EXACT_MEAN, floor: 1000 }] },
  },
  update_cpu_ms: {
    ...onThisMachine,
    title: 'cost of an update in a long reply',
    meaning: "The CPU time of a page's main thread for one update of a reply of 16 KB.",
    tolerances: { page: [CPU] },
  },
  chat_update_cpu_ms: {
    ...onThisMachine,
    title: 'cost of an update in a long chat',
    meaning: 'The same for a short reply after 20 earlier turns.',
    tolerances: { page: [CPU] },
  },
  longest_frame_ms: {
    ...onThisMachine,
    needsQuiet: true,
    title: 'longest frame',
    meaning: 'The longest animation frame of that long reply, or 0 if none took 50 ms.',
    tolerances: { page: [FELT] },
  },
  key_delay_ms: {
    ...onThisMachine,
    needsQuiet: true,
    title: 'delay from a key to its paint',
    meaning: 'The median for keys that are typed while a reply comes, or 0 if it is under 16 ms.',
    tolerances: { page: [FELT] },
  },
} satisfies MetricDefinitions

export type SituationMetric = keyof typeof situationMetrics
