import { type Dialect, listOf, SERVED_MODEL, sse } from './dialect.ts'

const FAILURE = /^(?:MALFORMED|UNEXPECTED|OTHER)/

export const gemini: Dialect = {
  framing: 'sse',
  path: '/v1beta/models/MODEL:streamGenerateContent?alt=sse',
  keyHeader: 'x-goog-api-key',
  body: ({ prompt, maxTokens }) => ({
    contents: [{ role: 'user', parts: [{ text: prompt }] }],
    generationConfig: { maxOutputTokens: maxTokens },
  }),

  read({ candidates, usageMetadata: usage, promptFeedback }, listener) {
    if (promptFeedback?.blockReason) listener.fail(`the prompt was blocked: ${promptFeedback.blockReason}`)
    // Gemini counts thoughts apart.
    if (usage)
      listener.usage(
        usage.promptTokenCount,
        usage.candidatesTokenCount + (usage.thoughtsTokenCount ?? 0),
        usage.thoughtsTokenCount,
      )
    for (const candidate of listOf(candidates)) {
      if (!candidate || candidate.index > 0) continue
      for (const part of listOf(candidate.content?.parts)) {
        listener.token(part?.thought ? 'reasoning' : 'text', part?.text)
        if (part?.functionCall) listener.token('tool', JSON.stringify(part.functionCall))
      }
      const reason: unknown = candidate.finishReason
      if (typeof reason === 'string' && FAILURE.test(reason)) listener.fail(`the finishReason is ${reason}`)
      else if (reason) listener.complete()
    }
  },

  write: (text) => sse({ candidates: [candidateOf(text)], modelVersion: SERVED_MODEL }),
  close: (_, { inputTokens, outputTokens }) =>
    sse({
      candidates: [{ ...candidateOf(''), finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: inputTokens,
        candidatesTokenCount: outputTokens,
        totalTokenCount: inputTokens + outputTokens,
      },
    }),
}

function candidateOf(text: string): object {
  return { content: { parts: [{ text }], role: 'model' }, index: 0 }
}
