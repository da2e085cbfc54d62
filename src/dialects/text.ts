import type { Dialect } from './dialect.ts'

/** The body is the reply, and each read of it is an arrival. */
export const text: Dialect = {
  framing: 'text',
  path: '/text',
  body: ({ model, prompt }) => ({ model, prompt }),
  read: (piece, listener) => listener.token('text', piece),
  write: (piece) => piece,
}
