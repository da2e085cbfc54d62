// One message sent in a real page, with its paints put on this process's clock.
import { setTimeout as sleep } from 'node:timers/promises'
import type { KnownTruth } from '../../analyze/analysis.ts'
import { type PageLike, type PaintWatcher, watchPaints } from '../../browser/watch-paints.ts'
import { msToNs, NS_PER_MS } from '../../common/units.ts'
import type { TimingRecord } from '../../generated/timing-record.ts'
import type { RequestMetrics } from '../../metrics/catalogue.ts'
import { measureModelUse } from '../../metrics/measure.ts'
import { modelUseOf, sentParts, storedCalls } from '../../model/delivered.ts'
import { modelCallsOf } from '../../model/asked.ts'
import { forwardedCalls } from '../../model/forwarded.ts'
import { realClock } from '../../model/real-clock.ts'
import { type StandIn } from '../../model/stand-in.ts'
import { alignToSource } from '../../text/align-words.ts'
import { type Paints, recordFrom } from '../../text/from-frames.ts'
import { textOfKind } from '../../text/of-kind.ts'
import type { Stack } from './stack.ts'

/** The part of Playwright's `Page` that `chatPage` uses. */
export interface ChatPageLike extends PageLike {
  goto(url: string): Promise<{ status(): number } | null>
}

export interface Visit {
  record: TimingRecord
  truth?: KnownTruth
  /** How much of the reply the page showed. */
  shown?: RequestMetrics
}

/** The reply is whole once the model has ended and the page has stood still for this long. */
const QUIET_MS = 400
/** A page that has shown too little is given this long, since it may be frozen. */
const PATIENT_MS = 5000
const MAX_VISIT_MS = 120_000
const POLL_MS = 100
const CLOCK_SAMPLES = 5
/** A renderer drops some words, such as a link's address, and adds a few labels. */
const MIN_MATCHED_SHARE = 0.85

/** About this share of Markdown's characters is left when it is rendered. */
const RENDERED_SHARE = 0.8

export interface VisitOptions {
  page: ChatPageLike
  selector: string
  send: () => unknown
  rewrites: boolean
  signal: AbortSignal
  stack: Pick<Stack, 'readyTimeoutMs' | 'whatToSet'>
}

export async function visit(options: VisitOptions, standIn: StandIn): Promise<Visit> {
  const { page, selector, send, signal, stack } = options
  const watcher = await page.evaluateHandle(watchPaints, { selector })
  const progress = (): Promise<ReturnType<PaintWatcher['progress']>> => watcher.evaluate((own) => own.progress())
  let paints: Paints
  let originNs: number
  try {
    originNs = await originOf(async () => (await progress()).nowMs)
    await send()
    for (const untilMs = performance.now() + MAX_VISIT_MS; performance.now() < untilMs;) {
      await sleep(POLL_MS, undefined, { signal })
      // Asking the page while it renders would disturb it.
      if (standIn.calls.some(({ endNs }) => endNs === undefined)) continue
      const { changedMs, characters } = await progress()
      const lastNs = Math.max(originNs + msToNs(changedMs), ...standIn.calls.map(({ endNs = 0 }) => endNs))
      const sent = Math.max(0, ...standIn.calls.map((call) => textOfKind(call.sent, 'text').length))
      const hasAnswered = standIn.calls.some(({ isMain, completion }) => isMain && completion.tools.length === 0)
      const looksWhole = characters > MIN_MATCHED_SHARE * RENDERED_SHARE * sent
      const afterAnswerMs = looksWhole ? QUIET_MS : PATIENT_MS
      // Until the model has answered, the app may still be at work, as on a search or a tool.
      if ((realClock.nowNs - lastNs) / NS_PER_MS > (hasAnswered ? afterAnswerMs : stack.readyTimeoutMs)) break
    }
  } finally {
    paints = await watcher.evaluate((own) => own.stop())
  }
  return checkedVisit(paints, originNs, standIn, options)
}

/** The watcher's zero on our clock, from the quickest of a few round trips. */
async function originOf(pageNowMs: () => Promise<number>): Promise<number> {
  let best = { tripNs: Infinity, originNs: 0 }
  for (let i = 0; i < CLOCK_SAMPLES; i++) {
    const askedNs = realClock.nowNs
    const nowMs = await pageNowMs()
    const tripNs = realClock.nowNs - askedNs
    if (tripNs < best.tripNs) best = { tripNs, originNs: askedNs + tripNs / 2 - msToNs(nowMs) }
  }
  return best.originNs
}

/** The paints as a record, which fails unless they show what the model sent. */
function checkedVisit(paints: Paints, originNs: number, standIn: StandIn, { rewrites, stack }: VisitOptions): Visit {
  // The request starts with the user's last click or key, and not with the driver's search for the button.
  const { inputMs = 0 } = paints
  const frames = paints.frames.map(({ atMs, text }) => ({ atMs: Math.max(0, atMs - inputMs), text }))
  const { total_ns: _, ...record } = recordFrom({ ...paints, frames })
  const failed = (cause: string): Visit => ({ record: { ...record, outcome: 'error', error: cause, cause } })
  if (record.error) return { record }
  if (standIn.calls.length === 0) {
    return failed(
      `no call of the stand-in model. If send() does send a message, the app calls some other model. ${stack.whatToSet}`,
    )
  }
  if (!paints.hasElement) return failed('the selector matches no element')
  if (record.tokens.length === 0) return failed('the selector matches, but its last element never showed new text')

  const startNs = Math.min(originNs + msToNs(inputMs), standIn.calls[0].startNs)
  const forwarded = forwardedCalls(standIn.calls, textOfKind(record.tokens, 'text'))
  const parts = sentParts(forwarded).filter(({ kind }) => kind === 'text')
  const { tokens, missingWords, shownShare, knownShare } = alignToSource(textOfKind(parts, 'text'), record.tokens)
  if (!rewrites && !(Math.min(shownShare, knownShare) >= MIN_MATCHED_SHARE)) {
    const [shown, known] = [shownShare, knownShare].map((share) => Math.round(100 * share))
    return failed(
      `text lost or repeated: the page shows ${shown}% of the model's words, and ${known}% of the words on the page came from the model. If that is on purpose, declare it with rewrites: true.`,
    )
  }
  const use = modelUseOf(standIn.calls, forwarded, rewrites ? record.tokens : tokens, undefined, startNs)
  const lines = textOfKind(record.tokens, 'text')
    .split('\n')
    .filter((line) => line.trim())

  return {
    record: { ...record, usage: { output_tokens: parts.length }, prompt_id: String(standIn.conversation.index) },
    truth: {
      metrics: measureModelUse(use),
      calls: storedCalls(standIn.calls, startNs),
      modelCalls: modelCallsOf(standIn, forwarded),
    },
    shown: { words_missing: rewrites ? Number.NaN : missingWords, lines_shown: lines.length },
  }
}
