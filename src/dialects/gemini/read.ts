import { type Dialect, firstChoiceOnly, listOf, splitSystem } from '../dialect.ts'

export const gemini: Dialect = {
  name: 'gemini',
  framing: 'sse',
  path: '/v1beta/models/MODEL:streamGenerateContent?alt=sse',
  keyHeader: 'x-goog-api-key',
  body({ messages, maxTokens, tools, wantsReasoning, outputSchema }) {
    const { system, turns } = splitSystem(messages)
    return {
      systemInstruction: system && { parts: [{ text: system }] },
      contents: turns.map(({ role, content }) => ({
        role: role === 'user' ? role : 'model',
        parts: [{ text: content }],
      })),
      tools: tools && [{ functionDeclarations: tools }],
      generationConfig: {
        maxOutputTokens: maxTokens,
        thinkingConfig: wantsReasoning && { includeThoughts: true },
        ...(outputSchema && { responseMimeType: 'application/json', responseJsonSchema: outputSchema }),
      },
    }
  },
  cannotAsk: ['isWhole'],
  hasNoEndSignal: true,
  carriesTools: true,
  finishes: { stop: 'stop', max_tokens: 'length' },

  reader(listener) {
    const isChosen = firstChoiceOnly()
    return {
      read({ candidates, usageMetadata: usage, promptFeedback }) {
        if (typeof promptFeedback?.blockReason === 'string') {
          listener.fail(`the prompt was blocked: ${promptFeedback.blockReason}`)
        }
        if (typeof usage?.candidatesTokenCount === 'number') {
          // Gemini counts thoughts apart.
          const thoughts = typeof usage.thoughtsTokenCount === 'number' ? usage.thoughtsTokenCount : undefined
          listener.usage(usage.promptTokenCount, usage.candidatesTokenCount + (thoughts ?? 0), thoughts)
        }
        for (const candidate of listOf(candidates).filter(isChosen)) {
          for (const part of listOf(candidate.content?.parts)) {
            listener.token(part?.thought ? 'reasoning' : 'text', part?.text)
            if (part?.functionCall) listener.toolCall(part.functionCall.name, JSON.stringify(part.functionCall.args))
          }
          listener.finish(candidate.finishReason)
        }
      },
    }
  },
}
