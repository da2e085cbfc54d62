import { openai } from '@ai-sdk/openai'
import {
  convertToModelMessages,
  createUIMessageStream,
  createUIMessageStreamResponse,
  generateText,
  stepCountIs,
  streamText,
  tool,
  type UIMessage,
} from 'ai'
import { z } from 'zod'
import { findPassages, getForecast, saveChat } from './services.ts'

const forecast = tool({
  description: 'The weather at a place',
  inputSchema: z.object({ place: z.string() }),
  execute: ({ place }) => getForecast(place),
})

/** An agent's route, as in Next.js: it looks passages up, thinks, calls a tool, and names the chat. It knows nothing of streamfeel. */
export async function POST(request: Request): Promise<Response> {
  const { messages }: { messages: UIMessage[] } = await request.json()
  const history = await convertToModelMessages(messages)
  const title = generateText({
    model: openai('gpt-5-nano'),
    system: 'Name this chat in four words.',
    messages: history,
  })

  const stream = createUIMessageStream({
    async execute({ writer }) {
      writer.write({ type: 'data-status', data: 'Searching', transient: true })
      const passages = await findPassages(messages)
      const reply = streamText({
        model: openai('gpt-5'),
        system: `Answer from these passages:\n${passages.join('\n')}`,
        messages: history,
        tools: { forecast },
        stopWhen: stepCountIs(4),
        abortSignal: request.signal,
      })
      writer.merge(reply.toUIMessageStream({ sendReasoning: true }))
    },
    onFinish: async ({ messages: all }) => saveChat((await title).text, all),
  })
  return createUIMessageStreamResponse({ stream })
}
