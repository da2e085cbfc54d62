import { type Dialect, promptOf } from '../dialect.ts'

/** The body is the reply, and each read of it is an arrival. */
export const text: Dialect = {
  name: 'text',
  framing: 'text',
  path: '/text',
  body: ({ model, messages }) => ({ model, prompt: promptOf(messages) }),
  isAppFormat: true,
  finishes: {},
  endsByClosing: true,
  reader: (listener) => ({ read: (piece) => listener.token('text', piece) }),
}
