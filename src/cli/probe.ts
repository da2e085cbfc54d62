import { fstatSync } from 'node:fs'
import { badOption } from '../common/error.ts'
import { isGreen } from '../gate/verdict.ts'
import type { Capacity, Result } from '../generated/results.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { RecordLog } from '../io/record-log.ts'
import { assertNotAnInput } from '../io/write.ts'
import { resultsDocument } from '../metrics/document.ts'
import { probeAgainst } from '../probe/against.ts'
import { findCapacity } from '../probe/capacity.ts'
import { sweep } from '../probe/probe.ts'
import type { ProbeOptions } from '../probe/session.ts'
import { resultsText } from '../report/details.ts'
import { plain, plainLines } from '../report/escape.ts'
import { explain } from '../report/explain.ts'
import { exportResults } from '../report/export/formats.ts'
import { describeCapacity, sweepTable } from '../report/load.ts'
import { describeUntrusted } from '../report/reasons.ts'
import { textTable } from '../report/table.ts'
import { withoutText } from '../text/without-text.ts'
import { attainmentCheck } from './attainment.ts'
import { jsonFlag } from './json-flag.ts'
import { INTERRUPTED, type LiveFlags, loadsFrom, oneLoadFrom, probeOptionsFrom, stopSignal } from './live-flags.ts'
import { formatOf, type OutputFlags } from './output.ts'
import { withProgress } from './progress.ts'

interface QuestionFlags {
  against?: string
  tolerances?: string
  maxRequests?: number
  findCapacity?: boolean
  maxConcurrency?: number
  attainment?: number
}

interface Answer {
  results: Result[]
  capacity?: Capacity
  text: string
  isRed: boolean
}

export async function probeCommand(
  url: string,
  all: LiveFlags & QuestionFlags & OutputFlags & { out?: string },
): Promise<void> {
  const {
    out,
    json: _json,
    format: _format,
    against,
    tolerances,
    maxRequests,
    findCapacity: findsCapacity,
    maxConcurrency,
    attainment,
    ...flags
  } = all
  const question = { against, tolerances, maxRequests, findCapacity: findsCapacity, maxConcurrency, attainment }
  const format = formatOf(all)
  const signal = stopSignal()
  const options = { ...probeOptionsFrom(url, flags), signal }
  if (out !== undefined) assertNotAnInput(out, [flags.promptFile, flags.ca])
  const log = out === undefined ? undefined : new RecordLog(out)
  // In a pipe the records take standard output, and the summary moves aside.
  const isPiped = !log && format === undefined && !process.stdout.isTTY && !against && !findsCapacity
  // A pipe may be a CI log, so there the records have no text. They score the same.
  const showsText = flags.includeText || (isPiped && fstatSync(process.stdout.fd).isFile())
  const onRecord = (record: TimingRecord): void => {
    log?.add(record)
    if (!isPiped) return
    const shown = showsText ? record : { ...record, tokens: withoutText(record.tokens) }
    process.stdout.write(`${JSON.stringify(shown)}\n`)
  }

  try {
    const { results, capacity, text, isRed } = await withProgress('Probing', (onProgress) =>
      ask({ ...options, onRecord, onProgress }, flags, question),
    )
    process.exitCode = signal.aborted ? INTERRUPTED : Number(isRed)
    if (format === undefined) console[isPiped ? 'error' : 'log'](text)
    else {
      console.log(exportResults({ ...resultsDocument(results), ...(capacity && { capacity }) }, format))
      console.error(
        against || findsCapacity ? text : plainLines(results.flatMap(({ diagnosis }) => diagnosis ?? []).join('\n')),
      )
    }
    for (const { untrusted } of results) {
      if (untrusted) {
        console.error(plain(`Warning: ${describeUntrusted(untrusted)} Lower the load, or use a quieter machine.`))
      }
    }
    if (log?.keepsOldFile) console.error(plain(`No request succeeded, so ${out} is left as it was.`))
    else if (signal.aborted) console.error('Interrupted. Every request that had finished is recorded.')
  } finally {
    log?.close()
  }
}

async function ask(options: ProbeOptions, flags: LiveFlags, question: QuestionFlags): Promise<Answer> {
  const { against, tolerances, maxRequests, findCapacity: findsCapacity, maxConcurrency, attainment } = question
  if (findsCapacity && against !== undefined) throw badOption('give --find-capacity or --against, not both')
  if (!findsCapacity && maxConcurrency !== undefined) throw badOption('--max-concurrency needs --find-capacity')
  if (against === undefined && (tolerances ?? maxRequests) !== undefined) {
    throw badOption('--tolerances and --max-requests need --against')
  }

  if (findsCapacity) {
    const { capacity, results } = await findCapacity({
      ...options,
      ...oneLoadFrom(flags, '--find-capacity'),
      attainment,
      maxConcurrency,
    })
    const diagnosis = results.findLast((result) => result.diagnosis)?.diagnosis
    const text = [textTable(sweepTable(results)), diagnosis && plainLines(diagnosis), describeCapacity(capacity)]
      .filter(Boolean)
      .join('\n\n')
    return { results, capacity, text, isRed: capacity.concurrency === 0 }
  }
  const missesSlo = attainmentCheck(attainment, flags)
  if (against !== undefined) {
    const limits = { tolerances: jsonFlag('--tolerances', tolerances), maxRequests }
    const { baseline, result, verdict } = await probeAgainst({
      ...options,
      ...oneLoadFrom(flags, '--against'),
      ...limits,
      against,
    })
    const text = `${textTable(sweepTable([baseline, result]))}\n\n${explain(verdict, result)}`
    return { results: [baseline, result], text, isRed: missesSlo([result]) || !isGreen(verdict) }
  }
  const results = await sweep(options, loadsFrom(flags))
  // With a goal, a few failed requests are judged by that.
  const hasFailures = attainment === undefined && results.some(({ failed }) => failed > 0)
  return { results, text: resultsText(results), isRed: missesSlo(results) || hasFailures }
}
