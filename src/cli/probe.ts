import { StreamfeelError } from '../common/error.ts'
import { describeUntrusted } from '../gate/admit.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { appender } from '../io/write.ts'
import { readPrompts } from '../io/prompts.ts'
import type { Result } from '../metrics/tally.ts'
import { resolveLoad } from '../probe/load.ts'
import { probe, type ProbeOptions } from '../probe/probe.ts'
import { detailsText } from '../report/details.ts'
import { plainLines } from '../report/escape.ts'
import { resultsTable } from '../report/results-table.ts'
import { textTable } from '../report/table.ts'
import { type AnalysisFlags, analysisFrom } from './analyze.ts'
import { jsonFlag } from './json-flag.ts'
import { formatOf, type OutputFlags, printResults } from './output.ts'
import { withProgress } from './progress.ts'

interface Flags extends Omit<ProbeOptions, 'url' | 'concurrency' | 'body' | 'slo'>, AnalysisFlags, OutputFlags {
  concurrency?: number[]
  promptFile?: string
  header?: string[]
  body?: string
  out?: string
}

const INTERRUPTED = 130

export async function probeCommand(url: string, flags: Flags): Promise<void> {
  const {
    concurrency = [undefined],
    promptFile,
    header = [],
    body,
    out,
    slo: _s,
    json: _j,
    format: _f,
    ...rest
  } = flags
  if (promptFile !== undefined && flags.prompt !== undefined)
    throw new StreamfeelError('bad_option', 'give --prompt or --prompt-file, not both')
  const format = formatOf(flags)
  const options = {
    ...rest,
    ...analysisFrom(flags),
    url,
    prompt: promptFile === undefined ? flags.prompt : readPrompts(promptFile),
    headers: Object.fromEntries(header.map(parseHeader)),
    body: jsonFlag('--body', body),
  }
  const levels = [...new Set(concurrency)].map((level) => ({ ...options, concurrency: level }))
  levels.forEach(resolveLoad)
  // In a pipe the records take standard output, and the summary moves aside.
  const isPiped = out === undefined && format === undefined && !process.stdout.isTTY
  const write = out === undefined ? (text: string) => isPiped && process.stdout.write(text) : appender(out)
  const onRecord = (record: TimingRecord): unknown => write(`${JSON.stringify(record)}\n`)
  const stop = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stop.abort())

  const results: Result[] = []
  for (const level of levels) {
    if (!stop.signal.aborted)
      results.push(
        await withProgress('Probing', (onProgress) => probe({ ...level, onRecord, onProgress, signal: stop.signal })),
      )
  }
  if (isPiped) console.error(summaryOf(results))
  else printResults(results, flags, summaryOf)
  if (!isPiped) warn(results, format !== undefined)
  if (stop.signal.aborted) console.error('Interrupted. Every request that had finished is recorded.')
  process.exitCode = stop.signal.aborted ? INTERRUPTED : Number(results.some(({ failed }) => failed > 0))
}

function parseHeader(line: string): [string, string] {
  const [, name, value] = /^([^:]+):(.*)$/s.exec(line) ?? []
  if (!name) throw new StreamfeelError('bad_option', '--header: it must look like "Name: value"')
  return [name.trim(), value.trim()]
}

function summaryOf(results: Result[]): string {
  const sweep =
    results.length > 1 ? [textTable(resultsTable(results.map((result) => ({ title: result.name, result }))))] : []
  return [...results.map(detailsText), ...sweep].join('\n\n')
}

function warn(results: readonly Result[], withDiagnosis: boolean): void {
  for (const { untrusted, diagnosis } of results) {
    if (untrusted)
      console.error(plainLines(`Warning: ${describeUntrusted(untrusted)} Lower the load, or use a quieter machine.`))
    if (diagnosis && withDiagnosis) console.error(plainLines(diagnosis))
  }
}
