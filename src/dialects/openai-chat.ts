import { type Counts, type Dialect, DONE, type Json, type Listener, listOf, SERVED_MODEL, sse } from './dialect.ts'

/** With these, an event has the 260 bytes that the simulator assumes. */
const HEADING = {
  id: 'chatcmpl-000000000000000000000000000000000',
  created: 1735689600,
  model: SERVED_MODEL,
  system_fingerprint: 'fp_000000000000000',
}
/** OpenAI's reasoning models refuse `max_tokens`, and several other servers know nothing else. */
const WANTS_NEW_LIMIT = /^(?:gpt-[5-9]|o\d)/

export const STREAM_WITH_USAGE = { stream: true, stream_options: { include_usage: true } }

export const openaiChat: Dialect = {
  framing: 'sse',
  path: '/v1/chat/completions',
  body: ({ model, prompt, maxTokens }) => ({
    model,
    messages: [{ role: 'user', content: prompt }],
    [WANTS_NEW_LIMIT.test(model ?? '') ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    ...STREAM_WITH_USAGE,
  }),
  read: (event, listener) => readChoices(event, listener, readMessage),
  open: () => chunk({ role: 'assistant', content: '' }),
  write: (content) => chunk({ content }),
  close: (_, counts) => chunk({}, 'stop') + closeChoices('chat.completion.chunk', counts),
}

function readMessage(choice: Json, listener: Listener): void {
  const delta = choice.delta ?? choice.message
  if (!delta) return
  listener.token('reasoning', delta.reasoning_content || delta.reasoning)
  listener.token('text', delta.content || delta.refusal)
  // Mistral's content is a list of parts.
  for (const part of listOf(delta.content)) {
    for (const thought of listOf(part?.thinking)) listener.token('reasoning', thought?.text)
    listener.token('text', part?.text)
  }
  for (const call of listOf(delta.tool_calls)) listener.token('tool', call?.function?.arguments || call?.function?.name)
}

/** What chat and completions share. A reader sees one reply, so only the first choice counts. */
export function readChoices(
  { choices, usage }: Json,
  listener: Listener,
  read: (choice: Json, listener: Listener) => void,
): void {
  if (usage)
    listener.usage(usage.prompt_tokens, usage.completion_tokens, usage.completion_tokens_details?.reasoning_tokens)
  for (const choice of listOf(choices)) {
    if (!choice || choice.index > 0) continue
    read(choice, listener)
    const reason: unknown = choice.finish_reason
    if (reason === 'error' || reason === 'abort') listener.fail(choice.error ?? `the finish_reason is ${reason}`)
    else if (reason) listener.complete()
  }
}

export function writeChoice(object: string, fields: object, reason: string | null): string {
  return sse({ ...HEADING, object, choices: [{ index: 0, ...fields, finish_reason: reason }] })
}

export function closeChoices(object: string, { inputTokens, outputTokens }: Counts): string {
  const usage = {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  }
  return sse({ ...HEADING, object, choices: [], usage }) + sse(DONE)
}

function chunk(delta: object, reason: string | null = null): string {
  return writeChoice('chat.completion.chunk', { delta, logprobs: null }, reason)
}
