import { AsyncLocalStorage, createHook } from 'node:async_hooks'
import { syncBuiltinESMExports } from 'node:module'
import type { VirtualClock } from './clock.ts'
import { moduleApis, otherApis, type VirtualApi } from './virtual-apis.ts'

/** Only code that descends from a run sees its clock. Other tests, and other fake timers, keep their own. */
export const scope = new AsyncLocalStorage<VirtualClock>()

/** Resources that finish in real time. Plain writes are absent, so that logging is no escape. */
const REAL_WORK = /^(?:Timeout|FSREQ|TCP|PIPECONNECT|GETADDR|QUERY|UDP|HTTP|PROCESS|WORKER$|ZLIB|(?!RANDOM).*REQUEST$)/

const hookOptions = {
  trackPromises: false,
  init(_id: number, type: string): void {
    if (type === 'Microtask' || type === 'TickObject') return
    const clock = scope.getStore()
    if (clock === undefined) return
    if (type === 'Immediate') clock.hasYielded = true
    else if (REAL_WORK.test(type)) clock.escape ??= new Error(type)
  },
}
const hook = createHook(hookOptions)

/** Vitest's console sends its lines with real timers. */
const consoleApis: VirtualApi[] = ['log', 'info', 'warn', 'error', 'debug'].map((key) => [
  console,
  key,
  () =>
    (...args: unknown[]) =>
      scope.exit(() => Reflect.get(console, key)(...args)),
])

const realExports: ((...args: unknown[]) => unknown)[] = moduleApis.map(([owner, key]) => Reflect.get(owner, key))
let users = 0
let restores: (() => void)[] = []

/** Lets runs inside `action` have virtual clocks, and puts everything back afterwards. */
export async function withVirtualApis<T>(action: () => Promise<T>): Promise<T> {
  if (users++ === 0) {
    setNamedExports(
      moduleApis.map(
        ([owner, key], i) =>
          (...args: unknown[]) =>
            (scope.getStore() ? Reflect.get(owner, key) : realExports[i])(...args),
      ),
    )
    restores = [...moduleApis, ...otherApis, ...consoleApis].map(override)
    hook.enable()
  }
  try {
    return await action()
  } finally {
    if (--users === 0) {
      hook.disable()
      for (const restore of restores) restore()
      setNamedExports(realExports)
    }
  }
}

/** An accessor, so that fake timers which are installed or removed meanwhile change only what is seen outside. */
function override([owner, key, onClock]: VirtualApi): () => void {
  const original = Object.getOwnPropertyDescriptor(owner, key)
  const initial: unknown = Reflect.get(owner, key)
  let outside = initial
  Object.defineProperty(owner, key, {
    configurable: true,
    get() {
      const clock = scope.getStore()
      return clock ? onClock(clock) : outside
    },
    set(value: unknown) {
      outside = value
    },
  })
  return () => {
    if (original) Object.defineProperty(owner, key, original)
    else Reflect.deleteProperty(owner, key)
    if (outside !== initial) Reflect.set(owner, key, outside)
  }
}

/** Changes what `import { setTimeout }` gives, and leaves the module objects as they were. */
function setNamedExports(values: readonly unknown[]): void {
  const previous = moduleApis.map(([owner, key]): unknown => Reflect.get(owner, key))
  moduleApis.forEach(([owner, key], i) => Reflect.set(owner, key, values[i]))
  syncBuiltinESMExports()
  moduleApis.forEach(([owner, key], i) => Reflect.set(owner, key, previous[i]))
}
