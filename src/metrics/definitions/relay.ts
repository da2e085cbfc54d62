import type { Tolerance, MetricDefinitions } from '../definition.ts'

const AS_BEFORE: Tolerance = { stat: 'mean', tolerancePercent: 0, floor: 0.01 }

const works = {
  unit: 'ratio',
  better: 'higher',
  nullWhen: 'only a gateway in front of the stand-in model is checked for this',
  isCertain: true,
  tolerances: { gateway: [AS_BEFORE] },
} as const

/** What a gateway passes on. Each is 1 for a request where it did, and 0 where it did not. */
export const relayMetrics = {
  reasoning_kept: {
    ...works,
    title: 'share of replies whose reasoning gets through',
    meaning: "Share of replies that bring the model's reasoning whole.",
  },
  usage_kept: {
    ...works,
    title: 'share of replies whose usage gets through',
    meaning: "Share of replies that bring the model's count of output tokens.",
  },
  finish_kept: {
    ...works,
    title: 'share of replies whose finish reason gets through',
    meaning: 'Share of replies that end for the reason that the model gave.',
  },
  end_signal_kept: {
    ...works,
    title: 'share of replies with an end signal',
    meaning: 'Share of replies that end with their signal, such as [DONE].',
  },
  failure_reported: {
    ...works,
    title: 'share of upstream failures that reach the client',
    meaning: 'When the upstream dies midway: 1 if the client can tell, and 0 if the reply looks whole.',
  },
  cancel_forwarded: {
    ...works,
    title: 'share of cancels that reach the upstream',
    meaning: 'When the client leaves: 1 if the upstream call is cancelled, and 0 if it runs on.',
  },
} satisfies MetricDefinitions
