// Every way to read the time gives the virtual clock's, in virtual time.
import os from 'node:os'
import { performance } from 'node:perf_hooks'
import { NS_PER_MS, NS_PER_SECOND } from '../common/units.ts'
import { EPOCH_MS } from './clock.ts'
import { type Method, realGlobal, wrapGetter, type Wrapper, wrapWhen } from './patch.ts'
import { isVirtual, world } from './world.ts'

const { clock } = world

/** The functions as they were. A module that loaded before us may have saved one. */
export const realClocks: { name: string; read: Method }[] = []

export function wrapClocks(): void {
  const performanceMethods: object = Object.getPrototypeOf(performance)
  for (const dates of new Set([Date, realGlobal.Date])) wrapClock('Date', dates, 'now', () => clock.dateMs)
  wrapClock('performance', performanceMethods, 'now', () => clock.monotonicMs)
  wrapClock('performance', performanceMethods, 'mark', mark)
  wrapClock('performance', performanceMethods, 'measure', measure)
  wrapGetter(performanceMethods, 'timeOrigin', () => EPOCH_MS)
  wrapClock('process.hrtime', process.hrtime, 'bigint', monotonicNs)
  wrapClock('process', process, 'hrtime', (_real, _self, [since]) => hrtime(since))
  wrapClock('process', process, 'uptime', () => clock.monotonicMs / 1000)
  // The debugger cannot tell this one from the other functions of `os`.
  wrapWhen(isVirtual, os, 'uptime', () => clock.monotonicMs / 1000)
  wrapTemporal()
  wrapDateConstructor()

  const dateFormats = Intl.DateTimeFormat.prototype
  wrapWhen(isVirtual, dateFormats, 'formatToParts', (real, self, [date]) => real.call(self, date ?? clock.dateMs))
  wrapGetter(dateFormats, 'format', (real, self) => (date?: Date) => real.call(self)(date ?? clock.dateMs))
  const stamps = new WeakMap<object, number>()
  wrapGetter(realGlobal.Event.prototype, 'timeStamp', (_, event) => stamps.getOrInsert(event, clock.monotonicMs))
}

function wrapClock(ownerName: string, owner: object, key: string, wrapper: Wrapper): void {
  realClocks.push({ name: `${ownerName}.${key}`, read: Reflect.get(owner, key) })
  wrapWhen(isVirtual, owner, key, wrapper)
}

function monotonicNs(): bigint {
  // As one double, the nanoseconds of many hours would lose their last digits.
  return BigInt(clock.requestStartMs) * BigInt(NS_PER_MS) + BigInt(Math.round(clock.nowNs))
}

function hrtime([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] {
  const second = BigInt(NS_PER_SECOND)
  const elapsedNs = monotonicNs() - BigInt(seconds) * second - BigInt(nanoseconds)
  return [Number(elapsedNs / second), Number(elapsedNs % second)]
}

const mark: Wrapper = (real, self, [name, options]) =>
  real.call(self, name, { ...options, startTime: options?.startTime ?? clock.monotonicMs })

/** A measure that is given no end runs until now. */
const measure: Wrapper = (real, self, [name, start, end]) => {
  const options = typeof start === 'string' ? { start } : start
  const hasEnd = (end ?? options?.end ?? options?.duration) !== undefined
  return hasEnd ? real.call(self, name, start, end) : real.call(self, name, { ...options, end: clock.monotonicMs })
}

function wrapTemporal(): void {
  const instant = (): Temporal.Instant => new Temporal.Instant(BigInt(EPOCH_MS) * BigInt(NS_PER_MS) + monotonicNs())
  const inZone = (zone = Temporal.Now.timeZoneId()): Temporal.ZonedDateTime => instant().toZonedDateTimeISO(zone)
  const readers: Record<string, (zone?: string) => unknown> = {
    instant,
    zonedDateTimeISO: inZone,
    plainDateTimeISO: (zone) => inZone(zone).toPlainDateTime(),
    plainDateISO: (zone) => inZone(zone).toPlainDate(),
    plainTimeISO: (zone) => inZone(zone).toPlainTime(),
  }
  for (const [key, read] of Object.entries(readers)) {
    wrapClock('Temporal.Now', Temporal.Now, key, (_real, _self, [zone]) => read(zone))
  }
}

function wrapDateConstructor(): void {
  const dates: DateConstructor = new Proxy(Date, {
    construct: (RealDate, args, target) =>
      Reflect.construct(RealDate, args.length === 0 && isVirtual() ? [clock.dateMs] : args, target),
    apply: (RealDate) => (isVirtual() ? new RealDate(clock.dateMs).toString() : RealDate()),
  })
  // oxlint-disable-next-line no-extend-native -- so that `date.constructor === Date` still holds
  Date.prototype.constructor = dates
  globalThis.Date = dates
}
