// Flags that several commands share.
import { type Command, InvalidArgumentError } from 'commander'
import { names } from '../generated/names.ts'

/** Such as "a, b or c". */
export function oneOf(choices: readonly string[]): string {
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`
}

export function number(text: string): number {
  if (!text.trim() || !Number.isFinite(Number(text))) throw new InvalidArgumentError('It must be a number.')
  return Number(text)
}

function numbers(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...text.split(',').map(number)]
}

const SECONDS_PER_UNIT: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 }

function seconds(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)([smhd])$/.exec(text) ?? []
  if (!unit) throw new InvalidArgumentError('It must be a time such as 30s, 5m, 1h or 1d.')
  return Number(amount) * SECONDS_PER_UNIT[unit]
}

export function outputOptions(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .option('--json', 'print the results document')
    .option('--format <format>', `print ${oneOf(names.formats)}`)
}

export function analysisOptions(command: Command): Command {
  return command
    .optionsGroup('Scoring:')
    .option('--visible-reasoning', 'count reasoning as text, for a product that shows it')
    .option('--slo <limits...>', 'report the share of requests within limits, such as ttft_ms=500 spis_r=60')
    .option('--include-text', 'let real text and whole error messages reach the results and the log')
}

export function attainmentOption(command: Command): Command {
  return command.option('--attainment <share>', 'fail unless this share of requests meets --slo, such as 0.95', number)
}

export function groupOptions(command: Command): Command {
  return command
    .option('--group-by <labels...>', 'one result for each value of these labels')
    .option('--window <time>', 'one result for each window of time, such as 5m', seconds)
}

export function scenarioOptions(command: Command): Command {
  return command
    .option('--screen <name>', `${oneOf(names.screens)} (default: hz_60)`)
    .option('--trace <file>', 'replay recorded token times in place of the engine')
    .option('--requests <count>', 'requests in each scenario (default: 200)', number)
    .option('--seed <seed>', 'seed of every random draw (default: 1)', number)
    .option('--scenario <file>', 'any other setting: a scenario file, or its JSON')
}

export function modelOptions(command: Command): Command {
  return command
    .option('--steps <json>', 'its replies, as in [{"reasoningTokens":50,"tool":{"name":"search"}},{"textTokens":64}]')
    .option('--workload <name>', 'its text (default: english)')
    .option('--engine <name>', 'its pace (default: batch_1)')
    .option('--trace <file>', 'replay recorded requests in place of the engine')
}

/** What `probe` and `gate` send, and how fast. */
export function liveOptions(command: Command): Command {
  return command
    .argument('<url>', 'the whole endpoint, such as http://127.0.0.1:8000/v1/chat/completions')
    .optionsGroup('Requests:')
    .option('--dialect <name>', `${oneOf(names.dialects)}; or your own, as in {"framing":"ndjson","text":"delta"}`)
    .option('--model <name>', 'the model to ask for')
    .option('--key-env <name>', 'the environment variable that holds the key')
    .option('--key-header <name>', "the header for the key, if it is not the dialect's own")
    .option(
      '--header <line>',
      'one more header, as "Name: value"; may be repeated',
      (line: string, lines?: string[]) => [...(lines ?? []), line],
    )
    .option('--body <json>', 'fields to merge into the request; null removes one')
    .option('--max-tokens <count>', 'the reply length to ask for (default: 128)', number)
    .option('--http <version>', 'auto, 1.1 or 2 (default: auto, which takes HTTP/2 where a TLS server offers it)')
    .option('--ca <file>', 'certificates to trust, in PEM')
    .option('--stall-ms <ms>', 'time out when no token comes for this long (default: 60000)', number)
    .option('--timeout-ms <ms>', 'time out when a request takes this long (default: 300000)', number)
    .optionsGroup('Prompts:')
    .option('--prompt <text>', 'the prompt')
    .option('--prompt-file <file>', 'prompts or conversations: lines of text, .json, .jsonl or .csv')
    .option('--prompt-tokens <count>', 'generate prompts of about this length', number)
    .option(
      '--prefix-cache <use>',
      'avoid or allow: whether a repeated prompt may be served from a cache (default: avoid)',
    )
    .option('--shared-prefix-tokens <count>', 'start every prompt with the same system message of this length', number)
    .option('--turns', "send a conversation's turns one after another, with the model's own replies")
    .option('--think-ms <ms>', 'the time between a reply and the next turn (default: 0)', number)
    .optionsGroup('Load:')
    .option('--requests <count>', 'requests at each load (default: 30, or twice the concurrency)', number)
    .option('--duration-seconds <seconds>', 'start no request after this long', number)
    .option(
      '--concurrency <counts...>',
      'requests in flight, or with --rate their cap; several make a sweep (default: 1)',
      numbers,
    )
    .option('--rate <per-second...>', 'send at this rate; several make a sweep', numbers)
    .option('--arrivals <kind>', 'constant or poisson (default: constant)')
    .option('--seed <seed>', 'seed of every random draw (default: 1)', number)
    .option('--warmup <count>', 'requests that go first and are not recorded (default: 0)', number)
    .option('--max-requests <count>', 'the most requests to take while a gate is inconclusive', number)
    .option('--find-capacity', 'find the most requests in flight at which --attainment (default: 0.95) meets --slo')
    .option('--max-concurrency <count>', 'where that search stops (default: 256)', number)
}
