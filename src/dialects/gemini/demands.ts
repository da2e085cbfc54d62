import type { Demands } from '../dialect.ts'

export const geminiDemands: Demands = (events) => {
  const stray = events.find(({ json }) => json === undefined)
  return stray && `Google's client takes only JSON, and an event holds ${stray.data.slice(0, 40)}`
}
