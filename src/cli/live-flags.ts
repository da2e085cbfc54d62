// What `probe` and `gate` share.
import { badOption } from '../common/error.ts'
import type { DialectInput } from '../dialects/index.ts'
import type { ProbeOptions } from '../probe/session.ts'
import { type AnalysisFlags, analysisFrom } from './analyze.ts'
import { jsonFlag } from './json-flag.ts'

export interface LiveFlags
  extends Omit<ProbeOptions, 'url' | 'dialect' | 'concurrency' | 'rate' | 'body' | 'slo'>, AnalysisFlags {
  dialect?: string
  concurrency?: number[]
  rate?: number[]
  header?: string[]
  body?: string
}

/** What a shell reports for a program that Ctrl-C has stopped. */
export const INTERRUPTED = 130

/** The flags as a probe's options, without the load. Those that were not given are left out. */
export function probeOptionsFrom(url: string, flags: LiveFlags): ProbeOptions {
  const { concurrency: _concurrency, rate: _rate, header, body, dialect, slo, ...rest } = flags
  return {
    ...rest,
    url,
    dialect: dialectFrom(dialect),
    ...(slo && { slo: analysisFrom({ slo }).slo }),
    ...(header && { headers: Object.fromEntries(header.map(parseHeader)) }),
    ...(body !== undefined && { body: jsonFlag('--body', body) }),
  }
}

/** Every combination of the rates and concurrencies that were given. */
export function loadsFrom({ concurrency, rate }: LiveFlags): { concurrency?: number; rate?: number }[] {
  const levelsOf = (key: string, values: number[] | undefined): object[] =>
    values ? [...new Set(values)].map((value) => ({ [key]: value })) : [{}]
  return levelsOf('rate', rate).flatMap((one) =>
    levelsOf('concurrency', concurrency).map((other) => ({ ...one, ...other })),
  )
}

export function oneLoadFrom(flags: LiveFlags, what: string): { concurrency?: number; rate?: number } {
  const [load, ...others] = loadsFrom(flags)
  if (others.length > 0) throw badOption(`${what} takes one load, not a sweep`)
  return load
}

/** The first Ctrl-C stops the run in good order. A second one ends the process. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => (stop.signal.aborted ? process.exit(INTERRUPTED) : stop.abort()))
  }
  return stop.signal
}

function dialectFrom(text: string | undefined): DialectInput {
  if (text === undefined) throw badOption("required option '--dialect <name>' not specified")
  return text.trimStart().startsWith('{') ? { text: '', ...jsonFlag('--dialect', text) } : text
}

function parseHeader(line: string): [string, string] {
  const [, name, value] = /^([^:]+):(.*)$/s.exec(line) ?? []
  if (!name) throw badOption('--header: it must look like "Name: value"')
  return [name.trim(), value.trim()]
}
