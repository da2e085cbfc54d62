import { Analysis } from '../analyze/analysis.ts'
import { resolveSettings } from '../analyze/options.ts'
import { messageOf, StreamfeelError } from '../common/error.ts'
import { assertKnownKeys, keysOf, pickKeys } from '../common/unknown-name.ts'
import { answer } from '../model/answer.ts'
import type { Conversation } from '../model/conversation.ts'
import { listen, outOf } from '../model/listen.ts'
import { realClock } from '../model/real-clock.ts'
import { MODEL_KEYS, type ModelOptions, planModel } from '../model/serve.ts'
import { StandIn } from '../model/stand-in.ts'
import { checkMaxRequests, growingRun } from '../probe/growing.ts'
import { planLoad } from '../probe/load.ts'
import { checkUpstream, UPSTREAM_KEYS, type UpstreamOptions, UserCommand, waitUntilReady } from './live/command.ts'
import { type ChatPageLike, visit } from './live/page-visit.ts'
import type { Batch, Subject, SubjectContext } from './subject.ts'

interface OwnOptions<Page> {
  /** A Playwright page. */
  page: Page
  /** The element that holds the reply. The last match counts, so a new message is found as it appears. */
  selector: string
  /** Sends one message, as by a click. It need not wait for the reply. */
  send(page: Page): unknown
  /** The page's address. It is loaded before each message, so that all start alike. Without it, the page is used as it is. */
  url?: string
  /** The dialect in which the app calls its model. Default: by the path of its request. */
  upstreamDialect?: string
  /** The page shows other words than the model's. Rendering Markdown needs no such declaration. */
  rewrites?: boolean
  /** Default 10. */
  requests?: number
  /** The most requests to take while the gate is inconclusive. Default twice `requests`. */
  maxRequests?: number
  /** Shows a trace's own text in reports. */
  includeText?: boolean
}

/** Your page, how to send a message in it, and where its server expects the model. */
export interface ChatPageOptions<Page = ChatPageLike> extends OwnOptions<Page>, UpstreamOptions, ModelOptions {}

const OWN_KEYS = keysOf<OwnOptions<never>>({
  page: true,
  selector: true,
  send: true,
  url: true,
  upstreamDialect: true,
  rewrites: true,
  requests: true,
  maxRequests: true,
  includeText: true,
})

/** A default reply starts at the model's usual pace and then hurries, so that it is long and yet over in 2.5 s. */
const DEFAULT_REPLY = { tokens: 600, tokensAtUsualPace: 48, tokensPerStep: 8 }
const WARM_UP_INDEX = 1_000_000

/**
 * A real chat page in front of the stand-in model. The same seeded replies are compared in pairs, and the gate holds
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
  { root, signal }: SubjectContext,
): AsyncGenerator<Batch> {
  assertKnownKeys('chatPage option', options, [...UPSTREAM_KEYS, ...MODEL_KEYS, ...OWN_KEYS])
  checkUpstream(options)
  const { page, selector, url, rewrites = false, requests = 10, maxRequests = 2 * requests } = options
  if (
    typeof page?.evaluateHandle !== 'function' ||
    typeof selector !== 'string' ||
    typeof options.send !== 'function'
  ) {
    throw new StreamfeelError('bad_option', 'chatPage() needs a Playwright page, a selector and a send function')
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
  const address = { port: options.upstreamPort, host: options.upstreamHost, dialect: options.upstreamDialect }
  const server = await listen(address, (provider, call, response) => answer(standIn, provider, call, outOf(response)))
  const load = async (): Promise<string | undefined> =>
    url === undefined ? undefined : page.goto(url).then(() => undefined, messageOf)
  const visitOptions = { page, selector, send: () => options.send(page), rewrites, signal }
  let command: UserCommand | undefined
  try {
    if (options.start !== undefined) {
      if (url !== undefined && (await load()) === undefined) {
        throw new StreamfeelError(
          'not_ready',
          'a server answers at the URL before the start command has run. Stop it, or old code would be measured',
        )
      }
      command = new UserCommand(options.start, root, server.url)
    }
    await waitUntilReady(load, command, options, signal)
    // The first message warms the server and the browser up, and finds a wrong selector before ten more are waited for.
    const { record: first } = await visit(visitOptions, standIn)

    const analysis = new Analysis(resolveSettings({ includeText: options.includeText === true || model.showsText }))
    const take = async ({ requests: count }: typeof plan): Promise<number> => {
      const { tally } = analysis
      if (first.tokens.length === 0 && tally.requests === 0) analysis.add(first, 0)
      for (let left = count; left > 0 && first.tokens.length > 0; left--) {
        standIn = new StandIn(conversationAt(tally.requests % requests), realClock)
        await waitUntilReady(load, command, options, signal)
        const { record, truth } = await visit(visitOptions, standIn)
        analysis.add(record, tally.requests, truth)
      }
      command?.assertAlive()
      return tally.requests
    }
    for await (const hasMore of growingRun(plan, maxRequests, take)) {
      yield {
        result: analysis.result({ name: 'page', subject: { type: 'page' }, scenario: model.identity }),
        hasMore,
        isCountFixed: true,
      }
    }
  } finally {
    await command?.stop()
    await server.close()
  }
}

function hurried(conversation: Conversation): Conversation {
  const { tokensAtUsualPace, tokensPerStep } = DEFAULT_REPLY
  const stepOf = (i: number): number =>
    i < tokensAtUsualPace ? i : tokensAtUsualPace + Math.floor((i - tokensAtUsualPace) / tokensPerStep)
  return {
    ...conversation,
    mainReply(request) {
      const { parts } = conversation.mainReply(request)
      return { parts: parts.map((part, i) => ({ ...part, atNs: parts[stepOf(i)].atNs })) }
    },
  }
}
