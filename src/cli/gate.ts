import { badOption } from '../common/error.ts'
import { assertNotAnInput, assertWritable, writeText } from '../io/write.ts'
import { resultsDocument } from '../metrics/document.ts'
import { detailsText } from '../report/details.ts'
import { plain } from '../report/escape.ts'
import { explain } from '../report/explain.ts'
import { exportResults } from '../report/export/formats.ts'
import { htmlReport } from '../report/html/report.ts'
import { assertKnown } from '../common/unknown-name.ts'
import { situationNames } from '../situations/catalogue.ts'
import type { SituationOptions } from '../situations/options.ts'
import { withoutUndefined } from '../common/objects.ts'
import type { Thresholds } from '../gate/thresholds.ts'
import type { ModelOptions } from '../model/serve.ts'
import { chatPage } from '../subjects/chat-page.ts'
import { endpoint } from '../subjects/endpoint.ts'
import { GateError, type GateReport, runGate } from '../subjects/gate.ts'
import { gateway } from '../subjects/gateway.ts'
import type { Subject } from '../subjects/subject.ts'
import { attainmentCheck } from './attainment.ts'
import { jsonFlag, stepsFlag } from './json-flag.ts'
import { INTERRUPTED, type LiveFlags, oneLoadFrom, probeOptionsFrom, stopSignal } from './live-flags.ts'
import { formatOf, type OutputFlags } from './output.ts'
import { axisFrom } from './scenario-flags.ts'

interface SubjectFlags extends LiveFlags {
  out?: string
  maxRequests?: number
  findCapacity?: boolean
  maxConcurrency?: number
  upstreamPort?: number
  steps?: string
  workload?: string
  engine?: string
  start?: string
  page?: boolean
  situations?: string
  tools?: string
}

interface Flags extends SubjectFlags, OutputFlags {
  baseline?: string
  update?: boolean
  name?: string
  thresholds?: string
  tolerances?: string
  attainment?: number
  html?: string
}

const UPDATE_COMMAND = 'run the same command with -u'

export async function gateCommand(url: string, all: Flags): Promise<void> {
  const {
    baseline,
    update,
    name,
    thresholds,
    tolerances,
    attainment,
    html,
    json: _json,
    format: _format,
    ...flags
  } = all
  const format = formatOf(all)
  const outputs = [baseline, html, flags.out].filter((path) => path !== undefined)
  for (const [i, output] of outputs.entries()) {
    assertNotAnInput(output, [flags.promptFile, flags.ca, ...outputs.toSpliced(i, 1)])
  }
  if (html !== undefined) assertWritable(html)
  const hasGoal = attainment !== undefined && !flags.findCapacity
  attainmentCheck(attainment, flags)
  const limits = {
    ...(hasGoal && { slo_attainment: { min: attainment }, failed: { max: Number.MAX_SAFE_INTEGER } }),
    ...jsonFlag('--thresholds', thresholds),
  }
  const signal = stopSignal()
  const options = {
    baselineFile: baseline,
    update,
    thresholds: hasGoal || thresholds !== undefined ? limits : thresholdsForFaults(all),
    tolerances: tolerances === undefined ? undefined : jsonFlag('--tolerances', tolerances),
    signal,
  }

  const print = (report: GateReport, text: string, failure?: string): void => {
    const { result, verdict } = report
    console[format === undefined ? 'log' : 'error'](text)
    if (format !== undefined) console.log(exportResults(resultsDocument([result]), format))
    if (html !== undefined) writeText(html, htmlReport([{ result, verdict, failure }]))
  }
  try {
    const report = await runGate(name ?? kindOf(flags), subjectFrom(url, flags, attainment), options, UPDATE_COMMAND)
    print(report, greenText(report, baseline))
  } catch (error) {
    process.exitCode = signal.aborted ? INTERRUPTED : 1
    if (signal.aborted) return console.error('Interrupted. No baseline was written.')
    if (!(error instanceof GateError)) throw error
    print(error.report, error.message, error.report.failure)
  }
}

function kindOf({ page, start, upstreamPort }: SubjectFlags): 'page' | 'gateway' | 'endpoint' {
  if (page) return 'page'
  return (start ?? upstreamPort) === undefined ? 'endpoint' : 'gateway'
}

/** In front of the stand-in model, faults and failed requests can make a gate red that has no baseline. */
function thresholdsForFaults(flags: Flags): Thresholds | undefined {
  return flags.baseline === undefined && kindOf(flags) !== 'endpoint' ? { failed: { max: 0 } } : undefined
}

function modelFrom({ steps, workload, engine, situations, tools }: SubjectFlags): ModelOptions & SituationOptions {
  const model = {
    steps: stepsFlag(steps),
    workload: axisFrom('workload', workload),
    engine: axisFrom('engine', engine),
  }
  return withoutUndefined({ ...model, ...situationOptionsFrom(situations, tools) })
}

function subjectFrom(url: string, all: SubjectFlags, attainment: number | undefined): Subject {
  if (all.page) {
    const {
      page: _page,
      steps: _steps,
      workload: _workload,
      engine: _engine,
      situations: _situations,
      tools: _tools,
      ...own
    } = all
    return chatPage({ ...own, ...modelFrom(all), url })
  }
  const { findCapacity, maxConcurrency, upstreamPort, steps, workload, engine, situations, tools, ...flags } = all
  const options = { ...probeOptionsFrom(url, flags), ...oneLoadFrom(flags, 'gate') }
  if (!findCapacity && maxConcurrency !== undefined) throw badOption('--max-concurrency needs --find-capacity')
  if (kindOf(all) === 'endpoint') {
    const isForGateway = 'silenceSeconds' in flags || (steps ?? workload ?? engine ?? situations ?? tools) !== undefined
    if (isForGateway) throw badOption("the stand-in model's flags need --start or --upstream-port")
    return endpoint({ ...options, findCapacity: findCapacity && { attainment, maxConcurrency } })
  }
  if (findCapacity) throw badOption('give --find-capacity or --upstream-port, not both')
  return gateway({ ...options, ...modelFrom(all), prompt: options.prompt?.toString(), upstreamPort })
}

function situationOptionsFrom(situations: string | undefined, tools: string | undefined): SituationOptions {
  const names = situations === 'none' ? [] : situations?.split(',')
  return {
    situations: names?.map((name) => {
      assertKnown('situation', name, situationNames)
      return name
    }),
    tools: tools === 'all' ? tools : tools?.split(','),
  }
}

function greenText({ result, verdict, isWritten }: GateReport, baseline: string | undefined): string {
  if (verdict) return explain(verdict, result)
  const outcome = isWritten
    ? `stored as the baseline in ${baseline}. Commit that file.`
    : `pass. It ${result.checks ? 'has no fault' : 'meets its thresholds'}.`
  return `${detailsText(result)}\n\n${plain(`${result.name}: ${outcome}`)}`
}
