import { resolve } from 'node:path'
import type { Result } from '../generated/results.ts'
import { RecordLog } from '../io/record-log.ts'
import { assertNotAnInput } from '../io/write.ts'
import { Column } from '../metrics/column.ts'
import { type CapacityGoal, type CapacitySearch, findCapacity } from '../probe/capacity.ts'
import { checkMaxRequests, growingRun } from '../probe/growing.ts'
import { type LoadPlan, planLoad } from '../probe/load.ts'
import { type ProbeOptions, ProbeSession } from '../probe/session.ts'
import { describeCapacity } from '../report/load.ts'
import type { Batch, Subject } from './subject.ts'

/** A probe's options, and how far the gate may take it. Relative paths start from Vitest's root. */
export interface EndpointOptions extends Omit<ProbeOptions, 'signal'> {
  /** The most requests to take while the gate is inconclusive. Default eight times `requests`, and at least 240. */
  maxRequests?: number
  /** Where to write the records. */
  out?: string
  /** Gates the metric `capacity`: the most requests in flight at which enough of them meet `slo`. */
  findCapacity?: boolean | CapacityGoal
}

/**
 * A live streaming server as a subject. The load is part of what must stay the same. The URL and the model are not:
 * they are what is compared.
 *
 * @example endpoint({ url: 'http://127.0.0.1:8000/v1/chat/completions', dialect: 'openai-chat', prompt: 'Hello' })
 */
export function endpoint(settings: EndpointOptions): Subject<Partial<EndpointOptions>> {
  return {
    async *measure(more, { root, signal }) {
      const { maxRequests, out, findCapacity: goal, ...given } = { ...settings, ...more }
      checkMaxRequests(maxRequests, given.requests)
      const [promptFile, ca, outPath] = [given.promptFile, given.ca, out].map((path) => path && resolve(root, path))
      if (outPath) assertNotAnInput(outPath, [promptFile, ca])
      const log = outPath ? new RecordLog(outPath) : undefined
      const options: ProbeOptions = {
        ...given,
        promptFile,
        ca,
        signal,
        onRecord(record) {
          log?.add(record)
          given.onRecord?.(record)
        },
      }
      try {
        if (goal) yield { result: capacityResult(await findCapacity({ ...options, ...(goal === true ? {} : goal) })) }
        else yield* batchesOf(options, maxRequests)
      } finally {
        log?.close()
      }
    },
  }
}

async function* batchesOf(options: ProbeOptions, maxRequests: number | undefined): AsyncGenerator<Batch> {
  const plan = planLoad(options)
  const isCountFixed = (options.requests ?? options.durationSeconds) !== undefined && maxRequests === undefined
  const session = await ProbeSession.open(options)
  const series = session.newSeries(plan.load)
  const take = async (part: LoadPlan): Promise<number> => {
    await session.take(part, series)
    return series.analysis.tally.requests
  }
  try {
    for await (const hasMore of growingRun(plan, maxRequests, take)) {
      yield { result: session.resultOf(series), hasMore, isCountFixed }
    }
  } finally {
    await session.close()
  }
}

/** The result at the capacity, with that as a metric. The load is now the outcome, so it is no longer a condition. */
function capacityResult({ capacity, results }: CapacitySearch): Result {
  const { load: _, ...result } =
    results.findLast(({ load }) => load?.concurrency === capacity.concurrency) ?? results[0]
  const column = new Column()
  column.push(capacity.concurrency)
  const { capacity: _reason, ...null_reasons } = result.null_reasons ?? {}
  return {
    ...result,
    subject: { ...result.subject, type: 'capacity' },
    scenario: { ...result.scenario, attainment: capacity.attainment, maxConcurrency: capacity.max_concurrency },
    metrics: { ...result.metrics, capacity: column.summarise(false) },
    null_reasons,
    notes: [describeCapacity(capacity), ...(result.notes ?? [])],
  }
}
