import { resolve } from 'node:path'
import { checkNumber } from '../common/check-number.ts'
import { StreamfeelError } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { appender } from '../io/write.ts'
import { readPrompts } from '../io/prompts.ts'
import { type ProbeOptions, probeUntil } from '../probe/probe.ts'
import type { Subject } from './subject.ts'

export interface EndpointOptions extends Omit<ProbeOptions, 'signal' | 'onRecord' | 'onProgress'> {
  /** A file of prompts, from Vitest's root. */
  promptFile?: string
  /** The most requests to take while the gate is inconclusive. Default eight times `requests`, and at least 240. */
  maxRequests?: number
  /** Where to write the records, from Vitest's root. */
  out?: string
}

/** A live streaming server as a subject. */
export function endpoint(settings: EndpointOptions): Subject<Partial<EndpointOptions>> {
  return {
    async measure(more, { root, signal, isEnough }) {
      const { promptFile, maxRequests, out, ...options } = { ...settings, ...more }
      checkNumber('maxRequests', maxRequests, { min: options.requests ?? 1, max: 1e6, isWhole: true })
      if (promptFile !== undefined && options.prompt !== undefined)
        throw new StreamfeelError('bad_option', 'give prompt or promptFile, not both')
      const prompt = promptFile === undefined ? options.prompt : readPrompts(resolve(root, promptFile))
      const write = out === undefined ? undefined : appender(resolve(root, out))
      const onRecord = (record: TimingRecord): void => write?.(`${JSON.stringify(record)}\n`)
      // The load is part of the scenario. The URL and the model are not: they are what is compared.
      const { concurrency = 1, rate, arrivals = 'constant' } = options
      const load = { ...(concurrency > 1 && { concurrency }), ...(rate !== undefined && { rate, arrivals }) }
      const isCountFixed = (options.requests ?? options.durationSeconds) !== undefined && maxRequests === undefined
      const result = await probeUntil(
        { ...options, prompt, signal, onRecord },
        {
          maxRequests,
          isEnough: (look) => isEnough({ ...look, scenario: { ...look.scenario, ...load } }, isCountFixed),
        },
      )
      return { result: { ...result, scenario: { ...result.scenario, ...load } } }
    },
  }
}
