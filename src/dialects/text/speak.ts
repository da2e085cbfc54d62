import { type Speaker, textOf } from '../speaker.ts'

export const text: Speaker = {
  paths: /\/text$/,
  isCall: () => false,
  can: {},
  read: () => ({ isStream: true, model: undefined, turns: [], tools: [], hidesReasoning: true }),
  headers: { 'content-type': 'text/plain; charset=utf-8' },
  frame: (piece) => piece,
  stream: () => ({ part: (token) => (token.kind === 'text' ? [token.text] : []), close: () => [] }),
  whole: ({ completion }) => ({ text: textOf(completion, 'text') }),
  rejection: (_, error) => ({ error }),
}
