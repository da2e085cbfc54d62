import { type Dialect, type EventReader, firstChoiceOnly, type Json, type Listener, listOf } from '../dialect.ts'

/** OpenAI's reasoning models refuse `max_tokens`, and several other servers know nothing else. */
const WANTS_NEW_LIMIT = /^(?:gpt-[5-9]|o\d)/

export const STREAM_WITH_USAGE = { stream: true, stream_options: { include_usage: true } }

export const openaiChat: Dialect = {
  name: 'openai-chat',
  framing: 'sse',
  path: '/v1/chat/completions',
  body: ({ model, messages, maxTokens, tools, isWhole, outputSchema }) => ({
    model,
    messages,
    tools: tools?.map((tool) => ({ type: 'function', function: tool })),
    [WANTS_NEW_LIMIT.test(model ?? '') ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    response_format: outputSchema && { type: 'json_schema', json_schema: { name: 'reply', schema: outputSchema } },
    ...(!isWhole && STREAM_WITH_USAGE),
  }),
  carriesTools: true,
  finishes: {
    stop: 'stop',
    length: 'length',
    tool_calls: 'tool',
    function_call: 'tool',
    // Compatible servers and gateways have their own words for the same endings.
    eos: 'stop',
    eos_token: 'stop',
    end_turn: 'stop',
    stop_sequence: 'stop',
    max_tokens: 'length',
    model_length: 'length',
    tool_use: 'tool',
  },
  reader(listener) {
    const readToolCall = toolCallReader(listener)
    return choiceReader(listener, (choice) => {
      const delta = choice.delta ?? choice.message
      if (!delta) return
      readContent(delta, listener)
      for (const call of listOf(delta.tool_calls)) readToolCall(call)
    })
  },
}

function readContent(delta: Json, listener: Listener): void {
  listener.token('reasoning', delta.reasoning_content || delta.reasoning)
  listener.token('text', delta.content || delta.refusal)
  // Mistral's content is a list of parts.
  for (const part of listOf(delta.content)) {
    for (const thought of listOf(part?.thinking)) listener.token('reasoning', thought?.text)
    listener.token('text', part?.text)
  }
}

/** Some servers repeat a call's name in each of its deltas, and some give every call the index 0 and its own id. */
function toolCallReader(listener: Listener): (call: Json) => void {
  const idsByIndex = new Map<unknown, unknown>()
  return (call) => {
    const { index, id, function: called } = call ?? {}
    const isKnown = index !== undefined && idsByIndex.has(index) && (!id || id === idsByIndex.get(index))
    if (isKnown || !called?.name) return listener.toolInput(called?.arguments, index)
    idsByIndex.set(index, id)
    listener.toolCall(called.name, called.arguments, index)
  }
}

/** What chat and completions share. */
export function choiceReader(listener: Listener, readChoice: (choice: Json) => void): EventReader {
  const isChosen = firstChoiceOnly()
  let endsWithUsage = false
  return {
    read({ choices, usage }) {
      endsWithUsage = Boolean(usage)
      if (usage) {
        listener.usage(usage.prompt_tokens, usage.completion_tokens, usage.completion_tokens_details?.reasoning_tokens)
      }
      for (const choice of listOf(choices)) {
        if (!isChosen(choice)) continue
        readChoice(choice)
        if (choice.error) listener.fail(choice.error)
        listener.finish(choice.finish_reason)
      }
    },
    done() {
      // A few servers send usage in place of a finish_reason. A gateway whose upstream died sends neither.
      if (endsWithUsage) listener.complete()
      listener.end()
    },
  }
}
