// Changes to an agent route that is written with the AI SDK, and to one with OpenAI's client.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import {
  createUIMessageStream,
  createUIMessageStreamResponse,
  generateText,
  simulateStreamingMiddleware,
  smoothStream,
  stepCountIs,
  streamText,
  tool,
  wrapLanguageModel,
} from 'ai'
import { Hono } from 'hono'
import { compress } from 'hono/compress'
import { z } from 'zod'
import { delay } from '../../src/model/delay.ts'

const provider = createOpenAICompatible({ name: 'provider', baseURL: 'https://api.provider.invalid/v1' })

export const AGENT_STEPS = [
  { reasoningTokens: 30, tool: { name: 'search', input: { q: 'tides' } } },
  { textTokens: 60 },
]

const DEFAULTS = {
  retrievalMs: 120,
  toolMs: 400,
  saveMs: 0,
  sendsStatus: true,
  sendReasoning: true,
  title: 'beside' as 'beside' | 'first' | 'none',
  maxSteps: 3,
  model: provider('big'),
  transform: undefined as any,
  makesId: false,
}

export const agent = (changes: Partial<typeof DEFAULTS> = {}) =>
  async function POST(request: Request) {
    const settings = { ...DEFAULTS, ...changes }
    const { messages } = await request.json()
    const prompt = messages[0].content
    const headers = settings.makesId ? { 'x-request-id': Math.random().toString(36) } : undefined
    const title = settings.title === 'none' ? undefined : generateText({ model: provider('small'), prompt })
    if (settings.title === 'first') await title
    const search = tool({
      inputSchema: z.object({ q: z.string() }),
      execute: () => delay('search', { minMs: settings.toolMs, maxMs: 2 * settings.toolMs }, 'Twice a day.'),
    })
    const stream = createUIMessageStream({
      async execute({ writer }) {
        if (settings.sendsStatus) writer.write({ type: 'data-status', data: 'Searching' })
        await delay('retrieval', { minMs: settings.retrievalMs, maxMs: settings.retrievalMs + 100 })
        const reply = streamText({
          model: settings.model,
          prompt,
          tools: { search },
          stopWhen: stepCountIs(settings.maxSteps),
          experimental_transform: settings.transform,
        })
        writer.merge(reply.toUIMessageStream({ sendReasoning: settings.sendReasoning }))
      },
      onFinish: () => (settings.saveMs ? delay('save', settings.saveMs) : undefined),
    })
    return createUIMessageStreamResponse({ stream, headers })
  }

const inHono = (isCompressed: boolean) => {
  const app = new Hono()
  if (isCompressed) app.use(compress())
  return app.post('/api/chat', () => streamText({ model: provider('big'), prompt: 'Hi' }).toTextStreamResponse())
}

export interface RouteCase {
  name: string
  before?: unknown
  after: unknown
  options?: object
  /** What the explanation must say. */
  says?: RegExp
}

const plain = { steps: [{ textTokens: 60 }] }

export const routeRegressions: RouteCase[] = [
  {
    name: '800 ms more retrieval',
    after: agent({ retrievalMs: 920 }),
    says: /time before the first model call grew|between model calls grew/,
  },
  { name: 'a tool that takes 8 s', after: agent({ toolMs: 8000 }), says: /time between model calls grew/ },
  {
    name: 'reasoning is no longer forwarded',
    after: agent({ sendReasoning: false }),
    says: /reasoning_share.*WORSE/,
  },
  { name: 'a status message is removed', after: agent({ sendsStatus: false }), says: /status_parts.*WORSE/ },
  {
    name: 'the stream closes 15 s late, after saving',
    after: agent({ saveMs: 15_000 }),
    says: /time after the last token grew/,
  },
  {
    name: 'the title is awaited before the answer',
    after: agent({ title: 'first' }),
    says: /first_activity_ms.*WORSE/,
  },
  { name: 'the loop stops after the tool call', after: agent({ maxSteps: 1 }), says: /never sent back a result/ },
  {
    name: 'smoothStream with a 40 ms delay',
    after: agent({ transform: smoothStream({ delayInMs: 40 }) }),
    says: /after the last token grew/,
  },
  {
    name: 'middleware turns the stream into one call',
    after: agent({
      model: wrapLanguageModel({ model: provider('big'), middleware: simulateStreamingMiddleware() }),
    }),
  },
  { name: "Hono's compress() is switched on", before: inHono(false), after: inHono(true), options: plain },
]

export const harmlessRoutes: RouteCase[] = [
  { name: 'a title call is added, beside the answer', before: agent({ title: 'none' }), after: agent() },
  { name: 'a random request id is added', after: agent({ makesId: true }) },
  { name: 'the tool gets faster', after: agent({ toolMs: 100 }) },
  { name: 'retrieval takes 20 ms longer', after: agent({ retrievalMs: 140 }) },
  { name: 'a status message is added', before: agent({ sendsStatus: false }), after: agent() },
]
