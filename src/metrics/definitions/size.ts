import type { Tolerance, MetricDefinitions } from '../definition.ts'

const size = { unit: 'count', better: 'higher', isReplySize: true } as const
const ONLY_TEXT = 'a simulated policy carries only text'

/** The stand-in sends the same reply every time, so whatever is missing was lost on the way. */
const ALL_OF_IT: Tolerance = { stat: 'mean', tolerancePercent: 1, floor: 0 }
const NOTHING_LOST = { code: [ALL_OF_IT] }

/** How much of each kind a reply holds. */
export const sizeMetrics = {
  reply_tokens: {
    ...size,
    title: 'length of a reply in tokens',
    meaning: 'Tokens streamed in a reply.',
    nullWhen: 'no request succeeded',
    ofOutput: ({ tokens }) => tokens,
  },
  reply_characters: {
    ...size,
    title: 'amount of text',
    meaning: "Characters of a reply's answer.",
    nullWhen: 'the records have no text',
    tolerances: { ...NOTHING_LOST, page: [ALL_OF_IT] },
    ofOutput: ({ characters }) => characters?.text ?? NaN,
  },
  reasoning_characters: {
    ...size,
    title: 'amount of reasoning',
    meaning: 'Characters of reasoning that get through. Without text, a token counts as 4.',
    nullWhen: ONLY_TEXT,
    ofOutput: ({ characters }) => characters?.reasoning ?? NaN,
  },
  tool_characters: {
    ...size,
    title: 'amount of tool calls',
    meaning: 'Characters of tool calls that get through. Without text, a token counts as 4.',
    nullWhen: ONLY_TEXT,
    ofOutput: ({ characters }) => characters?.tool ?? NaN,
  },
  status_parts: {
    ...size,
    title: 'number of status parts',
    meaning: "Parts that show activity and are not the model's: status messages, sources and tools' results.",
    nullWhen: ONLY_TEXT,
    tolerances: NOTHING_LOST,
    ofOutput: ({ statusNs }) => statusNs?.length ?? NaN,
  },
} satisfies MetricDefinitions
