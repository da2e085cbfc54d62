import { Analysis } from '../analyze/analysis.ts'
import { resolveSettings } from '../analyze/options.ts'
import { badOption, messageOf } from '../common/error.ts'
import { pickKeys } from '../common/objects.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { answer } from '../model/answer.ts'
import type { Conversation } from '../model/conversation.ts'
import { realClock } from '../model/real-clock.ts'
import { MODEL_KEYS, type ModelOptions, planModel } from '../model/serve.ts'
import { StandIn } from '../model/stand-in.ts'
import { checkMaxRequests, growingRun } from '../probe/growing.ts'
import { type LoadPlan, planLoad } from '../probe/load.ts'
import { textOfKind } from '../text/of-kind.ts'
import { checkUpstream, Stack, UPSTREAM_KEYS, type UpstreamOptions } from './live/stack.ts'
import { mayBeStarting, type ReadyCheck } from './live/readiness.ts'
import { type ChatPageLike, visit } from './live/page-visit.ts'
import type { Batch, Subject, SubjectContext } from './subject.ts'

/** Your page, how to send a message in it, and where its server expects the model. */
export interface ChatPageOptions<Page = ChatPageLike> extends UpstreamOptions, ModelOptions {
  /** A Playwright page. */
  page: Page
  /** The element that holds the reply. The last match counts, so a new message is found as it appears. */
  selector: string
  /** Sends one message, as by a click. It need not wait for the reply. */
  send(page: Page): unknown
  /**
   * The page's address. It is loaded before each message, so that all start alike. Without it, the page is used as it
   * is.
   */
  url?: string
  /** The page shows other words than the model's. Rendering Markdown needs no such declaration. */
  rewrites?: boolean
  /** How many different replies it gets. Default 10. A baseline of another number is not comparable. */
  requests?: number
  /** The most requests to take while the gate is inconclusive. Default twice `requests`. */
  maxRequests?: number
  /** Shows a trace's own text in reports. */
  includeText?: boolean
}

const OWN_KEYS = keysOf<Omit<ChatPageOptions, keyof (UpstreamOptions & ModelOptions)>>({
  page: true,
  selector: true,
  send: true,
  url: true,
  rewrites: true,
  requests: true,
  maxRequests: true,
  includeText: true,
})

/**
 * A default reply is long, and yet over in 2.5 s: after its first tokens, each event carries several. The events keep the
 * model's usual pace, since a page that drowns in them would gain from a throttle.
 */
const DEFAULT_REPLY = { tokens: 600, singleTokens: 48, tokensPerEvent: 8 }
const DEFAULT_REQUESTS = 10
const WARM_UP_INDEX = 1_000_000

/**
 * A real chat page in front of the stand-in model. The same seeded replies are compared in pairs, and the gate checks
 * the true lag from the model to the paint.
 *
 * @example chatPage({ page, url: 'http://127.0.0.1:3000', selector: '.reply', send: () => page.click('button'), upstreamPort: 8000 })
 */
export function chatPage<Page extends ChatPageLike>(
  settings: ChatPageOptions<Page>,
): Subject<Partial<ChatPageOptions<Page>>> {
  return { measure: (more, context) => batchesOf({ ...settings, ...more }, context) }
}

async function* batchesOf<Page extends ChatPageLike>(
  options: ChatPageOptions<Page>,
  context: SubjectContext,
): AsyncGenerator<Batch> {
  const { root, signal } = context
  assertKnownKeys('chatPage option', options, [...UPSTREAM_KEYS, ...MODEL_KEYS, ...OWN_KEYS])
  checkUpstream(options)
  const { page, selector, url, rewrites = false, requests = DEFAULT_REQUESTS, maxRequests = 2 * requests } = options
  if (
    typeof page?.evaluateHandle !== 'function' ||
    typeof selector !== 'string' ||
    typeof options.send !== 'function'
  ) {
    throw badOption('chatPage() needs a Playwright page, a selector and a send function')
  }
  const plan = planLoad({ requests })
  checkMaxRequests(maxRequests, requests)
  const model = await planModel({ workload: 'markdown', ...pickKeys(options, MODEL_KEYS) }, root)
  const hasOwnScript = options.steps !== undefined || options.trace !== undefined
  const conversationAt = (index: number): Conversation =>
    hasOwnScript
      ? model.conversationAt(index)
      : hurried(model.conversationAt(index, [{ textTokens: DEFAULT_REPLY.tokens }]))

  let standIn = new StandIn(conversationAt(WARM_UP_INDEX), realClock)
  await using stack = await Stack.open(options, context, (speaker, call, out) =>
    answer(standIn, speaker, call, out, { opensLate: true }),
  )
  const loadPage: ReadyCheck | undefined = url === undefined ? undefined : { url, whyNotReady: () => load(page, url) }
  const visitOptions = { page, selector, send: () => options.send(page), rewrites, signal, stack }
  await stack.start(loadPage)
  // The first message warms the server and the browser up, and finds a wrong selector before ten more are waited for.
  const { record: first } = await visit(visitOptions, standIn)

  const analysis = new Analysis(resolveSettings({ includeText: options.includeText === true || model.showsText }))
  const { tally } = analysis
  // An app that calls some other model gets no second message either.
  const isBroken = first.tokens.length === 0 || !standIn.calls.some(({ isMain }) => isMain)
  if (isBroken) analysis.add(first, 0)
  const take = async (part: LoadPlan): Promise<number> => {
    for (let left = isBroken ? 0 : part.requests; left > 0; left--) {
      standIn = new StandIn(conversationAt(tally.requests % requests), realClock)
      if (loadPage) await stack.waitUntilReady(loadPage)
      const { record, truth, shown } = await visit(visitOptions, standIn)
      // Further requests repeat the replies. Counting each once keeps the means of two runs equal to the digit.
      const isFirstRound = tally.requests < requests
      analysis.add(record, tally.requests, truth)
      if (shown && isFirstRound) tally.add(shown)
    }
    stack.assertAlive()
    return tally.requests
  }
  // Another number of requests is another set of replies.
  const scenario = { ...model.identity, ...(requests !== DEFAULT_REQUESTS && { requests }) }
  for await (const hasMore of growingRun(plan, maxRequests, take)) {
    yield {
      result: analysis.result({ name: 'page', subject: { type: 'page' }, scenario }),
      hasMore,
      isCountFixed: true,
    }
  }
}

/** Undefined when the page has loaded, and otherwise why it has not. */
async function load(page: ChatPageLike, url: string): Promise<string | undefined> {
  try {
    const status = (await page.goto(url))?.status() ?? 200
    return mayBeStarting(status) ? `HTTP ${status}` : undefined
  } catch (error) {
    return messageOf(error)
  }
}

function hurried(conversation: Conversation): Conversation {
  const { singleTokens, tokensPerEvent } = DEFAULT_REPLY
  const eventOf = (token: number): number =>
    token < singleTokens ? token : singleTokens + Math.floor((token - singleTokens) / tokensPerEvent)
  return {
    ...conversation,
    mainReply(request) {
      const { parts: tokens } = conversation.mainReply(request)
      const events = Map.groupBy(tokens, (_, i) => eventOf(i))
      return { parts: Array.from(events, ([event, own]) => ({ ...tokens[event], text: textOfKind(own, 'text') })) }
    },
  }
}
