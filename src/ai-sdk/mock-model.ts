import type { LanguageModel } from 'ai'

export type MockModel = Extract<LanguageModel, { specificationVersion: 'v4' }>
type Part = Awaited<ReturnType<MockModel['doStream']>>['stream'] extends ReadableStream<infer Item> ? Item : never

/** A language model that streams the tokens of `transform()`, so that a real `streamText` call can be the subject. */
export function mockModel(tokens: ReadableStream<string>): MockModel {
  const id = 'text'
  let count = 0
  const finish = (): Extract<Part, { type: 'finish' }> => ({
    type: 'finish',
    finishReason: { unified: 'stop', raw: 'stop' },
    usage: {
      inputTokens: { total: undefined, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
      outputTokens: { total: count, text: count, reasoning: 0 },
    },
  })
  const open = (): ReadableStreamDefaultReader<string> => {
    if (tokens.locked) throw new Error('mockModel(tokens) has one reply, but the code called it twice')
    return tokens.getReader()
  }
  return {
    specificationVersion: 'v4',
    provider: 'streamfeel',
    modelId: 'mock',
    supportedUrls: {},
    // Middleware that turns a stream into one call is a regression to measure, so this works too.
    async doGenerate() {
      const reader = open()
      let text = ''
      for (let next = await reader.read(); !next.done; next = await reader.read(), count++) text += next.value
      const { finishReason, usage } = finish()
      return { content: [{ type: 'text', text }], finishReason, usage, warnings: [] }
    },
    async doStream() {
      const reader = open()
      const stream = new ReadableStream<Part>({
        start(controller) {
          controller.enqueue({ type: 'stream-start', warnings: [] })
          controller.enqueue({ type: 'text-start', id })
        },
        async pull(controller) {
          const { done, value } = await reader.read()
          if (done) {
            controller.enqueue({ type: 'text-end', id })
            controller.enqueue(finish())
            controller.close()
          } else {
            count++
            controller.enqueue({ type: 'text-delta', id, delta: value })
          }
        },
        cancel: (reason) => reader.cancel(reason),
      })
      return { stream }
    },
  }
}
