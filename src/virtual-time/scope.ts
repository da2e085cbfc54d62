import { adoptAppTimers } from './app-timers.ts'
import { clientApis } from './client.ts'
import { unfakedApis } from './install.ts'
import { type Method, type Override, override } from './patch.ts'
import { forgetPendingWork } from './real-work.ts'
import { closeConnections } from './servers.ts'
import { vitestImportApis } from './vitest-imports.ts'
import { scope, whileMeasuring, world } from './world.ts'

/** A test runner's console sends its lines with real timers. */
const consoleApis = ['log', 'info', 'warn', 'error', 'debug'].map((key): Override => [
  console,
  key,
  (outside: Method): Method =>
    (...args) =>
      world.request?.isQuiet ? undefined : scope.run('outside', () => outside.apply(console, args)),
])

let turn: Promise<unknown> = Promise.resolve()

/** Lets `action` run requests in virtual time. There is one clock, so callers take turns. */
export function inVirtualTime<T>(action: () => Promise<T>): Promise<T> {
  const outcome = whileMeasuring(() => turn.then(() => runAlone(action)))
  turn = outcome.catch(() => {})
  return outcome
}

async function runAlone<T>(action: () => Promise<T>): Promise<T> {
  using changes = new DisposableStack()
  for (const api of [...unfakedApis, ...clientApis, ...consoleApis, ...vitestImportApis]) changes.use(override(api))
  changes.use(adoptAppTimers())
  try {
    return await action()
  } catch (error) {
    world.clock.clear()
    forgetPendingWork()
    throw error
  } finally {
    world.request = undefined
    scope.run('virtual', closeConnections)
  }
}
