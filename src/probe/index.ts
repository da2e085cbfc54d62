export { readPrompts } from '../io/prompts.ts'
export type { DialectName } from '../dialects/index.ts'
export { probe, type ProbeOptions } from './probe.ts'
export { type ReplayServer, serve, type ServeOptions } from './serve.ts'
