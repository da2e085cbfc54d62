// esbuild keeps all of a namespace that is exported again, so each family has a name of its own too.
export * from '../policy/families.ts'
export * as policies from '../policy/families.ts'
export type { Policy, PolicyMachine, Waiting } from '../policy/policy.ts'
export { flushIterable } from './flush-iterable.ts'
export { flushStream } from './flush-stream.ts'
