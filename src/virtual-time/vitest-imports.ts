// Under Vitest, `import()` asks another process or thread for the module. That is short real work too, but no async
// hook sees it. So a message to the runner holds time still until Vitest says that its imports have settled.
import { MessagePort, parentPort } from 'node:worker_threads'
import { holdTime } from './real-work.ts'
import { type Method, scope, type VirtualApi } from './world.ts'

async function importsSettled(): Promise<void> {
  const { vi } = await import('vitest')
  await vi.dynamicImportSettled()
}

function waitingForImports(send: Method): Method {
  return function (...args) {
    // A process that a test started has Vitest's variables but no runner, and then there is nothing to wait for.
    if (this === process || this === parentPort)
      void scope
        .exit(importsSettled)
        .catch(() => {})
        .finally(holdTime())
    return send.apply(this, args)
  }
}

/** Vitest binds `process.send` as it starts, so the call can be seen only one step further down. */
export const vitestImportApis: readonly VirtualApi[] = process.env.VITEST
  ? [parentPort ? [MessagePort.prototype, 'postMessage', waitingForImports] : [process, '_send', waitingForImports]]
  : []
