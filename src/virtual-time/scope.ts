import { syncBuiltinESMExports } from 'node:module'
import { interceptFetch, relativeFetchApi } from './fetch.ts'
import { randomApi } from './random.ts'
import { vitestImportApis } from './vitest-imports.ts'
import { connectApi, realWorkApis, realWorkHook } from './real-work.ts'
import { globalTimerApis, moduleTimerApis } from './timers.ts'
import { isVirtual, type Method, scope, type VirtualApi, world } from './world.ts'

/** Vitest's console sends its lines with real timers. */
const consoleApis = ['log', 'info', 'warn', 'error', 'debug'].map((key): VirtualApi => [
  console,
  key,
  (outside: Method): Method =>
    (...args) =>
      scope.exit(() => outside.apply(console, args)),
])

const realExports: Method[] = moduleTimerApis.map(([owner, key]) => Reflect.get(owner, key))
let turn: Promise<unknown> = Promise.resolve()

/**
 * Lets runs inside `action` use virtual time, and puts all but the network guards back afterwards. There is one clock,
 * so callers take turns.
 */
export function withVirtualApis<T>(action: () => Promise<T>): Promise<T> {
  const outcome = turn.then(async () => {
    const lateBound = moduleTimerApis.map(
      ([owner, key], i): Method =>
        (...args) =>
          (isVirtual() ? Reflect.get(owner, key) : realExports[i])(...args),
    )
    setNamedExports(lateBound)
    const apis = [
      ...moduleTimerApis,
      ...globalTimerApis,
      randomApi,
      relativeFetchApi,
      ...realWorkApis,
      ...consoleApis,
      ...vitestImportApis,
    ]
    guardNetwork()
    const restores = apis.map(override).toReversed()
    realWorkHook.enable()
    try {
      return await action()
    } finally {
      realWorkHook.disable()
      world.request = undefined
      for (const restore of restores) restore()
      setNamedExports(realExports)
    }
  })
  turn = outcome.catch(() => {})
  return outcome
}

let isConnectGuarded = false

/**
 * These guards stay, because code that was given up on may wake later and go on to call a real model. They touch no
 * other code.
 */
function guardNetwork(): void {
  interceptFetch()
  if (!isConnectGuarded) override(connectApi)
  isConnectGuarded = true
}

/** An accessor, so that fake timers which are installed or removed meanwhile change only what is seen outside. */
function override([owner, key, inside]: VirtualApi): () => void {
  const original = Object.getOwnPropertyDescriptor(owner, key)
  const initial: unknown = Reflect.get(owner, key)
  let outside = initial
  Object.defineProperty(owner, key, {
    configurable: true,
    get: () => (isVirtual() ? inside(outside) : outside),
    set(this: object, value: unknown) {
      // On a prototype, an assignment is meant for the instance.
      if (this === owner || owner === globalThis) outside = value
      else Object.defineProperty(this, key, { value, configurable: true, writable: true, enumerable: true })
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
  const previous = moduleTimerApis.map(([owner, key]): unknown => Reflect.get(owner, key))
  moduleTimerApis.forEach(([owner, key], i) => Reflect.set(owner, key, values[i]))
  syncBuiltinESMExports()
  moduleTimerApis.forEach(([owner, key], i) => Reflect.set(owner, key, previous[i]))
}
