import { type MetricDefinitions, NO_VISIBLE_TEXT } from '../definition.ts'

/** What a reply costs to send. */
export const costMetrics = {
  flushes: {
    title: 'number of events',
    unit: 'count',
    better: 'lower',
    meaning: 'Events sent for a reply.',
    nullWhen: NO_VISIBLE_TEXT,
    ofScreen: ({ timeline }) => timeline.flushes,
  },
  wire_bytes: {
    title: 'number of bytes',
    unit: 'bytes',
    better: 'lower',
    meaning: 'Bytes sent for a reply, SSE envelopes included.',
    nullWhen: 'the records have no text',
    ofScreen: ({ timeline }) => timeline.wireBytes,
  },
  cpu_us_per_token: {
    title: 'CPU time for a token',
    unit: 'µs',
    better: 'lower',
    meaning: 'Real CPU time that your code takes for a token, with the harness around it.',
    nullWhen: 'only a transform or a route runs your code',
    isLocal: true,
  },
} satisfies MetricDefinitions
