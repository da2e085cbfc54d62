// A module that loaded before us may have saved a real clock, such as `Date.now`. Its calls cannot be redirected, and
// would give a wrong figure without a sign. But the debugger can see them, by a breakpoint that never stops.
import { Session, url as inspectorUrl } from 'node:inspector'
import { getCallSites } from 'node:util'
import { realClocks } from './clocks.ts'
import { isOwnFile, realGlobal } from './patch.ts'
import { isVirtual, markUntimeable, world } from './world.ts'

/** The debugger can reach only globals. */
const HANDLE = 'streamfeelSavedClocks'
/** Node and the test runner always load first, and read the real time for their own ends. */
const NOT_THE_APP = /^node:|[\\/]node_modules[\\/]@?(?:vitest|vite|jest)\b/

/** Until the result is disposed, a read of a saved real clock makes the code untimeable. */
export function watchSavedClocks(): Disposable | undefined {
  if (world.wasFirst || inspectorUrl()) return undefined
  const session = new Session()
  session.connect()
  // A `debugger` statement in the user's code must not stop it.
  session.on('Debugger.paused', () => session.post('Debugger.resume'))
  session.post('Debugger.enable')
  const globals = new Set([globalThis, realGlobal])
  for (const global of globals) Reflect.set(global, HANDLE, { realClocks, onRead })
  for (const i of realClocks.keys()) {
    // A session with its own thread answers at once.
    session.post('Runtime.evaluate', { expression: `${HANDLE}.realClocks[${i}].read` }, (_, { result }) => {
      const condition = `${HANDLE}.onRead(${i})`
      session.post('Debugger.setBreakpointOnFunctionCall', { objectId: result.objectId, condition })
    })
  }
  return {
    [Symbol.dispose]() {
      session.disconnect()
      for (const global of globals) Reflect.deleteProperty(global, HANDLE)
    },
  }
}

function onRead(index: number): false {
  if (!isVirtual()) return false
  // The first frames are this function and the breakpoint's condition. Node's clocks that are written in JavaScript add one.
  const { name, read } = realClocks[index]
  const isNative = String(read).includes('[native code]')
  const caller = getCallSites(4, { sourceMap: false }).at(isNative ? 2 : 3)?.scriptName
  if (caller && !NOT_THE_APP.test(caller) && !isOwnFile(caller)) {
    markUntimeable(
      `read the real clock, through a ${name} that was saved before streamfeel was loaded. Import streamfeel before the app's own modules`,
    )
  }
  return false
}
