import type { LanguageModel } from 'ai'
import { badOption } from '../common/error.ts'
import type { Json } from '../dialects/dialect.ts'
import { readCallRequest } from '../model/call-request.ts'
import { currentRequest } from '../model/current.ts'
import { type Block, blocksOf, blockWriter } from '../model/providers/provider.ts'
import { AI_SDK_FINISH_REASONS } from '../model/providers/routes.ts'
import type { Call, Completion } from '../model/stand-in.ts'

/** A language model of AI SDK 7. */
export type MockModel = Extract<LanguageModel, { specificationVersion: 'v4' }>

/**
 * The stand-in model as an AI SDK language model, for `transform()` and for a `route()` whose model is mocked. It can be
 * made anywhere, and called many times. `tokens` only says which benchmark it is for, and may be left out.
 *
 * @example transform((tokens) => streamText({ model: mockModel(tokens), prompt: 'Hello' }).textStream)
 */
export function mockModel(_tokens?: ReadableStream<string>): MockModel {
  const model: Json = {
    specificationVersion: 'v4',
    provider: 'streamfeel',
    modelId: 'mock',
    supportedUrls: {},
    async doGenerate(options: Json) {
      const call = callModel(options, false)
      await new Promise<void>((end, reject) => {
        options.abortSignal?.addEventListener('abort', () => reject(options.abortSignal.reason))
        call.play({ write: () => {}, end })
      })
      const content = blocksOf(call.completion.parts).map((block) => contentOf(block, call.completion))
      return { content, ...endingOf(call.completion), warnings: [] }
    },
    async doStream(options: Json) {
      const call = callModel(options, true)
      return { stream: partsOf(call, endingOf(call.completion), options.abortSignal) }
    },
  }
  return model
}

function endingOf({ finish, usage }: Completion): object {
  const reason = AI_SDK_FINISH_REASONS[finish]
  const { inputTokens, outputTokens, reasoningTokens: reasoning } = usage
  return {
    finishReason: { unified: reason, raw: reason },
    usage: {
      inputTokens: { total: inputTokens },
      outputTokens: { total: outputTokens, text: outputTokens - reasoning, reasoning },
    },
  }
}

function callModel(options: Json, isStream: boolean): Call {
  const standIn = currentRequest()?.standIn
  if (!standIn) throw badOption('mockModel() can be called only by code that transform() or route() runs')
  const call = standIn.call(readCallRequest(options, isStream, JSON.stringify(options.prompt).length))
  options.abortSignal?.addEventListener('abort', () => call.cancel())
  return call
}

function contentOf({ kind, text }: Block, { tool }: Completion): object {
  return kind === 'tool'
    ? { type: 'tool-call', toolCallId: tool?.id, toolName: tool?.name, input: text }
    : { type: kind, text }
}

function partsOf(call: Call, ending: object, signal: AbortSignal | undefined): ReadableStream<object> {
  const { completion } = call
  return new ReadableStream({
    start(controller) {
      const send = (phase: string, { kind, index }: Block, fields?: object): string => {
        const id = kind === 'tool' ? completion.tool?.id : String(index)
        controller.enqueue({ type: `${kind === 'tool' ? 'tool-input' : kind}-${phase}`, id, ...fields })
        return ''
      }
      const writer = blockWriter({
        start: (block) => send('start', block, block.kind === 'tool' ? { toolName: completion.tool?.name } : {}),
        delta: (block, delta) => send('delta', block, { delta }),
        stop(block) {
          send('end', block)
          if (block.kind === 'tool') controller.enqueue(contentOf(block, completion))
          return ''
        },
      })
      signal?.addEventListener('abort', () => controller.error(signal.reason))
      controller.enqueue({ type: 'stream-start', warnings: [] })
      call.play({
        write: ({ kind, text }) => void writer.part(kind, text),
        end() {
          writer.end()
          controller.enqueue({ type: 'finish', ...ending })
          controller.close()
        },
      })
    },
    cancel: () => call.cancel(),
  })
}
