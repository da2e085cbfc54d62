// The two ways in which an API is replaced: for good, so that a saved reference is ours too, or for the length of a run.
import { fileURLToPath } from 'node:url'
import { runInThisContext } from 'node:vm'
import type { Json } from '../dialects/dialect.ts'
import { isVirtual } from './world.ts'

/** Jest and Vitest's VM pools give tests a global object of their own. Node itself looks on this one. */
export const realGlobal: typeof globalThis = runInThisContext('globalThis')

/** No fake timers replace this one. */
export const nextTick: (action: () => void) => void = realGlobal.process.nextTick.bind(realGlobal.process)

/** A function of an API. Each wrapper knows the types of its own. */
export type Method = (this: Json, ...args: Json[]) => Json
export type Wrapper = (real: Method, self: Json, args: Json[]) => unknown

/** Sends a function's calls through `wrapper`, for good. It keeps its name and its properties. */
export function wrap(owner: object, key: PropertyKey, wrapper: Wrapper): void {
  Reflect.set(owner, key, new Proxy(Reflect.get(owner, key), { apply: wrapper }))
}

/** The same, for only those calls that are made while `applies` holds. */
export function wrapWhen(applies: () => boolean, owner: object, key: PropertyKey, wrapper: Wrapper): void {
  wrap(owner, key, (real, self, args) => (applies() ? wrapper(real, self, args) : Reflect.apply(real, self, args)))
}

/** The same for a getter, in virtual time. */
export function wrapGetter(owner: object, key: string, wrapper: Wrapper): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, key)
  if (!descriptor?.get) return
  wrapWhen(isVirtual, descriptor, 'get', wrapper)
  Object.defineProperty(owner, key, descriptor)
}

/** A property to replace during a run. `inside` takes its real value, and gives the one that the request's code sees. */
export type Override = [owner: object, key: string, inside: (outside: Json) => unknown]

/** An accessor, so that fake timers which are installed or removed meanwhile change only what is seen outside. */
export function override([owner, key, inside]: Override): Disposable {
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
  return {
    [Symbol.dispose]() {
      if (original) Object.defineProperty(owner, key, original)
      else Reflect.deleteProperty(owner, key)
      if (outside !== initial) Reflect.set(owner, key, outside)
    },
  }
}

/** Overrides that keep these properties as they are now, whatever fakes a test puts in their place later. */
export function pinned(owner: object, keys: readonly string[], source = owner): Override[] {
  return keys.map((key) => {
    const value: unknown = Reflect.get(source, key)
    return [owner, key, () => value]
  })
}

const OWN_FOLDER_URL = new URL('.', import.meta.url).href

/** Whether a stack frame is one of our wrappers. It names its file by a path or by a URL. */
export function isOwnFile(frame: string): boolean {
  return frame.includes(OWN_FOLDER_URL) || frame.includes(fileURLToPath(OWN_FOLDER_URL))
}
