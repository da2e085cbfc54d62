import type { LanguageModel } from 'ai'
import { badOption } from '../common/error.ts'
import { aiGateway } from '../dialects/ai-gateway/speak.ts'
import { callRequestOf } from '../dialects/call-request.ts'
import type { Json } from '../dialects/dialect.ts'
import type { Exchange } from '../dialects/speaker.ts'
import type { Call } from '../model/call.ts'
import { currentRequest } from '../model/current.ts'
import { errorOf, failStream } from '../model/tokens.ts'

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
    doGenerate: (options: Json) =>
      new Promise((resolve, reject) => {
        const { call, exchange } = callModel(options, false)
        options.abortSignal?.addEventListener('abort', () => reject(options.abortSignal.reason))
        call.play({
          write() {},
          end: () => resolve(aiGateway.whole(exchange)),
          fail: (failure) => reject(errorOf(failure)),
        })
      }),
    doStream: async (options: Json) => ({ stream: partsOf(callModel(options, true), options.abortSignal) }),
  }
  return model
}

interface Called {
  call: Call
  exchange: Exchange
}

/** The AI Gateway's format is a language model's own options and parts, so this is that format without HTTP. */
function callModel(options: Json, isStream: boolean): Called {
  const standIn = currentRequest()?.standIn
  if (!standIn) throw badOption('mockModel() can be called only by code that transform() or route() runs')
  const wireCall = { path: '', headers: {}, body: options }
  const text = JSON.stringify([options.prompt, options.tools])
  const call = standIn.call(callRequestOf({ ...aiGateway.read(wireCall), isStream }, text))
  options.abortSignal?.addEventListener('abort', () => call.cancel())
  return { call, exchange: { ...wireCall, request: call.request, completion: call.completion } }
}

function partsOf({ call, exchange }: Called, signal: AbortSignal | undefined): ReadableStream<object> {
  const writer = aiGateway.stream(exchange)
  return new ReadableStream({
    start(controller) {
      const send = (events: object[] = []): void => events.forEach((event) => controller.enqueue(event))
      signal?.addEventListener('abort', () => controller.error(signal.reason))
      send(writer.open?.())
      call.play({
        write: (part) => send(writer.part(part)),
        end() {
          send(writer.close())
          controller.close()
        },
        fail: (failure) => failStream(controller, failure),
      })
    },
    cancel: () => call.cancel(),
  })
}
