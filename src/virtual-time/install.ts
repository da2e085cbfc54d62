// Importing this takes hold of the process's clocks, random values and connections. Outside a run they work as before.
// It comes before the user's modules, so that the references which those save are ours.
import { createHook } from 'node:async_hooks'
import { syncBuiltinESMExports } from 'node:module'
import timers from 'node:timers'
import { noteAppTimer, noteFiringTimer } from './app-timers.ts'
import { wrapClocks } from './clocks.ts'
import { wrapConnections } from './connections.ts'
import { isFirstImportOfScript } from './import-order.ts'
import { wrapOtherExits } from './other-exits.ts'
import { type Override, pinned, realGlobal } from './patch.ts'
import { wrapRandom } from './random.ts'
import { finishWork, noteWork, wrapRealWork } from './real-work.ts'
import { type NodeTimer, noteTimer, wrapAbortableWaits } from './timers.ts'
import { isVirtual, world } from './world.ts'

/** jsdom under Jest or in Vitest's VM pools lacks these, though every browser has them, and chat code needs them. */
const WEB_GLOBALS = [
  'fetch',
  'Headers',
  'ReadableStream',
  'Request',
  'Response',
  'structuredClone',
  'TextDecoder',
  'TextDecoderStream',
  'TextEncoder',
  'TextEncoderStream',
  'TransformStream',
  'WritableStream',
]

for (const name of WEB_GLOBALS) if (!(name in globalThis)) Reflect.set(globalThis, name, Reflect.get(realGlobal, name))
wrapClocks()
wrapAbortableWaits()
wrapRandom()
wrapConnections()
wrapOtherExits()
wrapRealWork()
syncBuiltinESMExports()
world.wasFirst = isFirstImportOfScript()

// Node announces all asynchronous work here, through whichever API it was asked for.
const hookOptions = {
  trackPromises: false,
  init(id: number, type: string, _trigger: number, resource: NodeTimer): void {
    if (type === 'TickObject' || type === 'Microtask') return
    if (type !== 'Timeout') return noteWork(id, type, resource)
    noteTimer(resource)
    if (!isVirtual()) noteAppTimer(resource)
  },
  before(id: number): void {
    finishWork(id)
    noteFiringTimer()
  },
}
createHook(hookOptions).enable()

const TIMER_FUNCTIONS = ['setTimeout', 'setInterval', 'setImmediate', 'clearTimeout', 'clearInterval', 'clearImmediate']

/** A request's code gets Node's own timers and our clocks, even where a test has faked them. */
export const unfakedApis: readonly Override[] = [
  ...pinned(globalThis, TIMER_FUNCTIONS, timers),
  ...pinned(timers, TIMER_FUNCTIONS),
  ...pinned(timers.promises, ['setTimeout', 'setInterval', 'setImmediate']),
  ...pinned(globalThis, ['Date', 'Temporal']),
  ...pinned(globalThis, ['performance'], realGlobal),
  ...pinned(process, ['hrtime']),
]
