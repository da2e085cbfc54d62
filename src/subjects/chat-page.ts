import { availableParallelism, cpus } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { Analysis } from '../analyze/analysis.ts'
import { resolveSettings } from '../analyze/options.ts'
import { checkNumber } from '../common/check-number.ts'
import { badOption, messageOf } from '../common/error.ts'
import { pickKeys } from '../common/objects.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { Json } from '../dialects/dialect.ts'
import { catalogue, isMetricId } from '../metrics/catalogue.ts'
import type { Conversation } from '../model/conversation.ts'
import { MODEL_KEYS, type ModelOptions, planModel } from '../model/serve.ts'
import { StandIn } from '../model/stand-in.ts'
import { checkMaxRequests, growingRun } from '../probe/growing.ts'
import { type LoadPlan, planLoad } from '../probe/load.ts'
import { LoopWatch } from '../probe/loop-watch.ts'
import { type Checked, checkSituations } from '../situations/checks.ts'
import { turnOf } from '../situations/harness.ts'
import { chosenSituations, SITUATION_KEYS, type SituationOptions } from '../situations/options.ts'
import { mayBeStarting } from './live/readiness.ts'
import { checkUpstream, Stack, UPSTREAM_KEYS, type UpstreamOptions } from './live/stack.ts'
import { Switchboard } from './live/switchboard.ts'
import type { Controls } from './page/controls.ts'
import { explore } from './page/explore.ts'
import { launchBrowser } from './page/launch.ts'
import { PageHarness } from './page/page-harness.ts'
import { Tab } from './page/tab.ts'
import { checkTimed, DEFAULT_REPLY, hurried, type Timed } from './page/timed.ts'
import type { Batch, Subject, SubjectContext } from './subject.ts'

/** A Playwright `Page`, of any version. */
export interface ChatPageLike {
  goto(url: string): Promise<unknown>
}

/** Your page, and where its server expects the model. How to work it is guessed, unless an option says. */
export interface ChatPageOptions<OwnPage = ChatPageLike> extends UpstreamOptions, ModelOptions, SituationOptions {
  /** The page's address. Without it, `page` is used as it is. */
  url?: string
  /** A Playwright page, as one that is logged in. Default: one in the machine's own Chrome or Chromium. */
  page?: OwnPage
  /** The text box. Default: the last one on show. */
  input?: string
  /** Sends one message, in place of typing in the text box. Only `page` itself is then used, which takes longer. */
  send?(this: void, page: OwnPage): unknown
  /** The Stop button, or a function that presses it. Default: the button that is named Stop or Cancel. */
  stop?: string | ((page: OwnPage) => unknown)
  /** The element that holds the reply. The last match counts. Default: the one in which the model's words appear. */
  selector?: string
  /** The page shows other words than the model's. Rendering Markdown needs no such declaration. */
  rewrites?: boolean
  /** Slows the browser's CPU down by this factor. 4 is like a phone. */
  cpuSlowdown?: number
  /** How long the model is silent in the situation `silence`. Default 5. */
  silenceSeconds?: number
  /** How many different replies are timed. Default 10. A baseline of another number is not comparable. */
  requests?: number
  /** The most requests to take while the gate is inconclusive. Default four times `requests`. */
  maxRequests?: number
  /** Shows a trace's own text in reports. */
  includeText?: boolean
}

const OWN_KEYS = keysOf<Omit<ChatPageOptions, keyof (UpstreamOptions & ModelOptions & SituationOptions)>>({
  url: true,
  page: true,
  input: true,
  send: true,
  stop: true,
  selector: true,
  rewrites: true,
  cpuSlowdown: true,
  silenceSeconds: true,
  requests: true,
  maxRequests: true,
  includeText: true,
})

const DEFAULT_REQUESTS = 10
const PROMPT = 'How do tides work?'
/** Keeps the conversations of situations apart from the timed ones. */
const FIRST_UNTIMED_INDEX = 1_000_000
/** On a quiet machine, this process is never held up for so long. */
const BUSY_MS = 40

/**
 * A real chat page in front of the stand-in model. It finds the page's faults, and gates the true lag from the model to
 * the paint.
 *
 * @example chatPage({ url: 'http://127.0.0.1:3000', start: 'npm start' })
 */
export function chatPage<OwnPage extends ChatPageLike = ChatPageLike>(
  settings: ChatPageOptions<OwnPage>,
): Subject<Partial<ChatPageOptions<OwnPage>>> {
  return { measure: (more, context) => batchesOf({ ...settings, ...more }, context) }
}

async function* batchesOf(options: ChatPageOptions<Json>, context: SubjectContext): AsyncGenerator<Batch> {
  const { root, signal } = context
  checkOptions(options)
  const { url, rewrites = false, cpuSlowdown = 1, requests = DEFAULT_REQUESTS, maxRequests = 4 * requests } = options
  const plan = planLoad({ requests })
  checkMaxRequests(maxRequests, requests)
  const model = await planModel({ workload: 'markdown', ...pickKeys(options, MODEL_KEYS) }, root)
  const conversationAt = (index: number): Conversation =>
    options.steps !== undefined || options.trace !== undefined
      ? model.conversationAt(index)
      : hurried(model.conversationAt(index, [{ textTokens: DEFAULT_REPLY.tokens }]))

  const switchboard = new Switchboard((index) => conversationAt(FIRST_UNTIMED_INDEX + index))
  await using stack = await Stack.open(options, context, switchboard.respond)
  await using browser = options.page ? undefined : await launchBrowser()
  const page: Page = options.page ?? (await browser?.newPage())
  await stack.start(url === undefined ? undefined : { url, whyNotReady: () => load(page, url) })
  const controls: Controls = {
    selector: options.selector,
    input: options.input,
    send: options.send,
    stop: options.stop,
  }
  const screenshotPathOf = (name: string): string => join(root, '.streamfeel', `${name}.png`)
  const tab = new Tab(page, controls, cpuSlowdown, false)
  const explored = await explore(tab, controls, {
    switchboard,
    stack,
    prompt: PROMPT,
    screenshotPath: screenshotPathOf('page'),
    signal,
  })
  const settings = {
    url,
    prompt: PROMPT,
    rewrites,
    cpuSlowdown,
    silenceSeconds: options.silenceSeconds,
    screenshotPathOf,
    signal,
  }
  await using harness = new PageHarness(tab, explored, switchboard, settings)

  let noiseMs = 0
  async function timeOne(index: number): Promise<Timed> {
    const standIn = new StandIn(conversationAt(index), harness.clock, explored.takesAnyCall)
    using watch = new LoopWatch()
    const { value: reply } = await harness.converse((send) => send(turnOf(standIn, { opensLate: true })).read())
    noiseMs = Math.max(noiseMs, watch.worstLateMs)
    return checkTimed(reply, standIn, rewrites, noiseMs)
  }

  const analysis = new Analysis(resolveSettings({ includeText: options.includeText === true || model.showsText }))
  const { tally } = analysis
  let checked: Checked | undefined
  const take = async (part: LoadPlan): Promise<number> => {
    // Two in a row that fail tell enough.
    for (let left = part.requests; left > 0 && !(tally.failed > 1 && tally.failed === tally.requests); left--) {
      const { record, truth, shown } = await timeOne(tally.requests % requests)
      // Further requests repeat the replies. Counting each once keeps the means of two runs equal to the digit.
      if (shown && tally.requests < requests) tally.add(shown)
      analysis.add(record, tally.requests, truth)
    }
    if (!checked && tally.failed < tally.requests) {
      checked = await checkSituations(harness, { ...options, signal, takesAnyCall: explored.takesAnyCall })
      const isTrue = ([id]: [string, number]): boolean =>
        noiseMs < BUSY_MS || !(isMetricId(id) && catalogue[id].needsQuiet)
      tally.add(Object.fromEntries(Object.entries(checked.metrics).filter(isTrue)))
    }
    stack.assertAlive()
    return tally.requests
  }
  // Another number of requests is another set of replies.
  const scenario = {
    ...model.identity,
    ...(requests !== DEFAULT_REQUESTS && { requests }),
    ...(cpuSlowdown > 1 && { cpuSlowdown }),
  }
  const machine = `${cpus().at(0)?.model.trim()}, ${availableParallelism()} cores`
  for await (const hasMore of growingRun(plan, maxRequests, take)) {
    const heading = { name: 'page', subject: { type: 'page' }, scenario, machine } as const
    yield {
      result: analysis.result({ ...heading, checks: checked?.checks, notes: checked?.notes }),
      hasMore,
      isCountFixed: options.requests !== undefined,
    }
  }
}

function checkOptions(options: ChatPageOptions<Json>): void {
  assertKnownKeys('chatPage option', options, [...UPSTREAM_KEYS, ...MODEL_KEYS, ...SITUATION_KEYS, ...OWN_KEYS])
  checkUpstream(options)
  chosenSituations(options)
  checkNumber('cpuSlowdown', options.cpuSlowdown, { min: 1, max: 20 })
  if (options.page === undefined ? options.url === undefined : typeof options.page?.evaluateHandle !== 'function') {
    throw badOption("chatPage() needs the page's url, or a Playwright page")
  }
}

/** Undefined when the page has loaded, and otherwise why it has not. */
async function load(page: Page, url: string): Promise<string | undefined> {
  try {
    const status = (await page.goto(url))?.status() ?? 200
    return mayBeStarting(status) ? `HTTP ${status}` : undefined
  } catch (error) {
    return messageOf(error)
  }
}
