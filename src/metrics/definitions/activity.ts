import { NS_PER_MS } from '../../common/units.ts'
import type { Output } from '../../pipeline/recorded.ts'
import { ESTIMATED_CHARACTERS_PER_TOKEN } from '../../record/token-counts.ts'
import {
  EXACT_MEAN,
  EXACT_WORST,
  MEASURED_MEAN,
  type MetricDefinitions,
  type MetricOptions,
  TIME,
} from '../definition.ts'
import { STALL_MS, waitMs } from '../score.ts'

const activity = { ...TIME, nullWhen: 'a simulated policy carries only text' } as const
/** A longer reply's arrival time is scaled down to this length, so that a few long ones do not decide the mean. */
const USUAL_REPLY_TOKENS = 128

/** What a user sees happen, whatever its kind: text, reasoning, tool calls and status parts. */
export const activityMetrics = {
  first_activity_ms: {
    ...activity,
    title: 'time to the first sign of life',
    meaning: 'Time to the first part of any kind, a status message included.',
    tolerances: { code: [EXACT_MEAN] },
    ofOutput: ({ atNs, statusNs }) => (statusNs ? Math.min(Number(atNs[0]), statusNs[0] ?? Infinity) / NS_PER_MS : NaN),
  },
  silence_max_ms: {
    ...activity,
    title: 'longest silence',
    meaning: 'The longest time in which nothing of any kind came, the wait for the first part included.',
    tolerances: { code: [EXACT_MEAN] },
    ofOutput: (output) => (output.statusNs ? silencesOf(output).longestMs : NaN),
  },
  activity_wait_ms: {
    ...activity,
    title: 'wait for anything to happen',
    meaning: "A reader's total wait, where reasoning, tool calls and status parts count as progress too.",
    tolerances: { code: [EXACT_MEAN, EXACT_WORST], traffic: [MEASURED_MEAN] },
    ofOutput(output, options) {
      if (!output.statusNs) return NaN
      const { firstMs, stallMs } = silencesOf(output)
      return waitMs(firstMs, firstMs + stallMs, runningDryMs(output, options))
    },
  },
  arrival_ms: {
    ...TIME,
    title: 'time until the average token arrives',
    meaning: 'The mean arrival time of a reply, scaled down where it is over 128 tokens. A slower decode raises it.',
    nullWhen: 'no request succeeded',
    tolerances: { traffic: [MEASURED_MEAN] },
    ofOutput: arrivalMsOf,
  },
  close_ms: {
    ...TIME,
    title: 'time until the stream closes',
    meaning: 'Time to the end of the stream, when a chat page lets the user type again.',
    nullWhen: 'the records do not say when the stream closed',
    tolerances: { code: [EXACT_MEAN, EXACT_WORST] },
    ofOutput: ({ closeNs }) => Number(closeNs) / NS_PER_MS,
  },
} satisfies MetricDefinitions

function silencesOf({ atNs, statusNs = [] }: Output): { firstMs: number; longestMs: number; stallMs: number } {
  const timesNs =
    statusNs.length === 0 ? atNs : Float64Array.from([...Array.from(atNs, Number), ...statusNs]).toSorted()
  const firstMs = Number(timesNs[0]) / NS_PER_MS
  let longestMs = firstMs
  let stallMs = 0
  for (let i = 1; i < timesNs.length; i++) {
    const gapMs = (Number(timesNs[i]) - Number(timesNs[i - 1])) / NS_PER_MS
    if (gapMs > longestMs) longestMs = gapMs
    if (gapMs > STALL_MS) stallMs += gapMs - STALL_MS
  }
  return { firstMs, longestMs, stallMs }
}

/** Counting by characters keeps these figures the same however the text was cut into events. */
function tokensIn({ atNs, lengths, tokens }: Output, arrival: number): number {
  return lengths ? lengths[arrival] / ESTIMATED_CHARACTERS_PER_TOKEN : tokens / atNs.length
}

function runningDryMs(output: Output, { readerTokensPerSecond }: MetricOptions): number {
  let longestMs = 0
  for (let i = 0, readMs = 0; i < output.atNs.length; i++) {
    longestMs = Math.max(longestMs, Number(output.atNs[i]) / NS_PER_MS - readMs)
    readMs += (tokensIn(output, i) * 1000) / readerTokensPerSecond
  }
  return longestMs
}

function arrivalMsOf(output: Output): number {
  let sumNs = 0
  let tokens = 0
  for (let i = 0; i < output.atNs.length; i++) {
    const weight = tokensIn(output, i)
    sumNs += weight * Number(output.atNs[i])
    tokens += weight
  }
  return (sumNs / tokens / NS_PER_MS) * Math.min(1, USUAL_REPLY_TOKENS / tokens)
}
