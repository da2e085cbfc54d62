import { type Dialect, type Json, type Listener, listOf, splitSystem } from './dialect.ts'

export const geminiInteractions: Dialect = {
  framing: 'sse',
  path: '/v1beta/interactions',
  keyHeader: 'x-goog-api-key',
  body({ model, messages, maxTokens }) {
    const { system, turns } = splitSystem(messages)
    const steps = turns.map(({ role, content }) => ({
      type: role === 'user' ? 'user_input' : 'model_output',
      content: [{ type: 'text', text: content }],
    }))
    return {
      model,
      system_instruction: system,
      input: turns.length === 1 ? turns[0].content : steps,
      generation_config: { max_output_tokens: maxTokens },
      stream: true,
    }
  },
  carriesTools: true,
  finishes: { completed: 'stop', requires_action: 'tool', incomplete: 'length' },

  reader: (listener) => ({
    read(event) {
      if (event.event_type === 'step.start') readStep(event.step, listener)
      else if (event.event_type === 'step.delta') readDelta(event.delta, listener)
      else if (event.event_type === 'interaction.completed') end(event.interaction, listener)
      else if (event.event_type === undefined && event.steps) {
        for (const step of listOf(event.steps)) readStep(step, listener)
        end(event, listener)
      }
    },
  }),
}

function readStep(step: Json, listener: Listener): void {
  if (step?.type === 'model_output') for (const part of listOf(step.content)) listener.token('text', part?.text)
  if (step?.type === 'thought') for (const part of listOf(step.summary)) listener.token('reasoning', part?.text)
  if (step?.type !== 'function_call') return
  // Empty arguments are a placeholder for those that stream after it.
  const hasArguments = Object.keys(step.arguments ?? {}).length > 0
  listener.toolCall(step.name, hasArguments ? JSON.stringify(step.arguments) : undefined)
}

function readDelta(delta: Json, listener: Listener): void {
  if (delta?.type === 'text') listener.token('text', delta.text)
  else if (delta?.type === 'thought_summary') listener.token('reasoning', delta.content?.text)
  else if (delta?.type === 'arguments_delta') listener.token('tool', delta.arguments)
}

function end(interaction: Json, listener: Listener): void {
  const {
    total_input_tokens: input,
    total_output_tokens: output,
    total_thought_tokens: thoughts,
  } = interaction?.usage ?? {}
  // Gemini counts thoughts apart.
  if (typeof output === 'number') {
    listener.usage(input, output + (typeof thoughts === 'number' ? thoughts : 0), thoughts)
  }
  listener.finish(interaction?.status)
  listener.end()
}
