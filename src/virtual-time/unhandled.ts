import { type Method, realGlobal } from './patch.ts'
import { isRefusal } from './unreachable.ts'
import { isVirtual, type VirtualRequest } from './world.ts'

/**
 * Until the result is disposed, two kinds of unhandled error do not end the process. One from a call that nothing
 * answers is dropped, since nobody waits for that call. Any other of the request's code goes to `fail`.
 */
export function catchUnhandled({ unreachable }: VirtualRequest, fail: (error: unknown) => void): Disposable {
  function isCaught(event: unknown, error: unknown): boolean {
    if (event !== 'unhandledRejection' && event !== 'uncaughtException') return false
    // A client may replace our error with its own, or give a call up that is held.
    if (isRefusal(error) || (event === 'unhandledRejection' && isVirtual() && unreachable.calls.size > 0)) return true
    if (isVirtual()) fail(error)
    return isVirtual()
  }

  // Listeners cannot do this, because the test runner's own would hear the error too.
  const { process } = realGlobal
  const emit: Method = Reflect.get(process, 'emit')
  Reflect.set(process, 'emit', (...args: unknown[]) => isCaught(args[0], args[1]) || emit.apply(process, args))
  return { [Symbol.dispose]: () => void Reflect.set(process, 'emit', emit) }
}
