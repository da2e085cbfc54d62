// Under Vitest, `import()` asks another process or thread for the module. That is short real work too, but no async
// hook sees it. So a message to the runner holds time still until Vitest says that its imports have settled.
import { MessagePort, parentPort } from 'node:worker_threads'
import { holdTime } from './real-work.ts'
import type { Method, Override } from './patch.ts'
import { scope } from './world.ts'

async function importsSettled(): Promise<void> {
  const { vi } = await import('vitest')
  await vi.dynamicImportSettled()
}

function waitForImports(): void {
  // A process that a test started has Vitest's variables but no runner, and then there is nothing to wait for.
  const settled = scope.run('outside', importsSettled).catch(() => {})
  void settled.finally(holdTime())
}

const inThread: Override = [
  MessagePort.prototype,
  'postMessage',
  (post: Method): Method =>
    function (...args) {
      if (this === parentPort) waitForImports()
      return post.apply(this, args)
    },
]

/**
 * Vitest binds `process.send` as it starts, so that cannot be wrapped. But Node reads `process.connected` for every message that it sends, so reading it starts the wait.
 */
const inFork: Override = [
  process,
  'connected',
  (isConnected: boolean) => {
    waitForImports()
    return isConnected
  },
]

export const vitestImportApis: readonly Override[] = process.env.VITEST ? [parentPort ? inThread : inFork] : []
