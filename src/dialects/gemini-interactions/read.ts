import { type Dialect, type Json, type Listener, listOf, splitSystem } from '../dialect.ts'

export const geminiInteractions: Dialect = {
  name: 'gemini-interactions',
  framing: 'sse',
  path: '/v1beta/interactions',
  keyHeader: 'x-goog-api-key',
  body({ model, messages, maxTokens, tools, isWhole }) {
    const { system, turns } = splitSystem(messages)
    const steps = turns.map(({ role, content }) => ({
      type: role === 'user' ? 'user_input' : 'model_output',
      content: [{ type: 'text', text: content }],
    }))
    return {
      model,
      system_instruction: system,
      input: turns.length === 1 ? turns[0].content : steps,
      tools: tools?.map((tool) => ({ type: 'function', ...tool })),
      generation_config: { max_output_tokens: maxTokens },
      stream: !isWhole,
    }
  },
  cannotAsk: ['outputSchema'],
  carriesTools: true,
  finishes: { completed: 'stop', requires_action: 'tool', incomplete: 'length' },

  reader(listener) {
    const addUsage = usageAdder(listener)
    let isBetweenHops = false
    const end = (interaction: Json): void => {
      addUsage(interaction?.usage)
      // A long reply comes in hops, and Google's client asks for the next one by itself. Each hop is whole.
      isBetweenHops = interaction?.status === 'requires_continuation'
      if (isBetweenHops) return listener.complete()
      listener.finish(interaction?.status)
      listener.end()
    }
    return {
      read(event) {
        if (isBetweenHops && /^(?:step\.|interaction\.created)/.test(event.event_type)) {
          isBetweenHops = false
          listener.resume()
        }
        if (event.event_type === 'step.start') readStep(event.step, listener, event.index)
        else if (event.event_type === 'step.delta') readDelta(event.delta, listener, event.index)
        else if (event.event_type === 'interaction.completed') end(event.interaction)
        else if (event.event_type === undefined && event.steps) {
          for (const step of listOf(event.steps)) readStep(step, listener)
          end(event)
        }
      },
      done() {
        if (!isBetweenHops) listener.end()
      },
    }
  },
}

function readStep(step: Json, listener: Listener, index?: unknown): void {
  if (step?.type === 'model_output') for (const part of listOf(step.content)) listener.token('text', part?.text)
  if (step?.type === 'thought') for (const part of listOf(step.summary)) listener.token('reasoning', part?.text)
  if (step?.type !== 'function_call') return
  // Empty arguments are a placeholder for those that stream after it.
  const hasArguments = Object.keys(step.arguments ?? {}).length > 0
  listener.toolCall(step.name, hasArguments ? JSON.stringify(step.arguments) : undefined, index)
}

function readDelta(delta: Json, listener: Listener, index: unknown): void {
  if (delta?.type === 'text') listener.token('text', delta.text)
  else if (delta?.type === 'thought_summary') listener.token('reasoning', delta.content?.text)
  else if (delta?.type === 'arguments_delta') listener.toolInput(delta.arguments, index)
}

/** Each hop reports only its own output. The first one's input is the user's prompt. */
function usageAdder(listener: Listener): (usage: Json) => void {
  let input: unknown
  let output = 0
  let thoughts: number | undefined
  return (usage) => {
    if (typeof usage?.total_output_tokens !== 'number') return
    input ??= usage.total_input_tokens
    output += usage.total_output_tokens
    if (typeof usage.total_thought_tokens === 'number') thoughts = (thoughts ?? 0) + usage.total_thought_tokens
    // Gemini counts thoughts apart.
    listener.usage(input, output + (thoughts ?? 0), thoughts)
  }
}
