import { createRequire } from 'node:module'
import { Command, InvalidArgumentError } from 'commander'
import { catalogue, metricIds } from '../metrics/catalogue.ts'

// Each command's code is loaded when it runs, so that --help stays quick.

export const program: Command = new Command('streamfeel')
  .description('Measures how LLM token streaming feels.')
  .version(createRequire(import.meta.url)('../../package.json').version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .addHelpText(
    'after',
    '\nExit status: 0 fine; 1 a gate, a validation or a request failed; 2 bad usage or unreadable input.',
  )

function number(text: string): number {
  if (!text.trim() || !Number.isFinite(Number(text))) throw new InvalidArgumentError('It must be a number.')
  return Number(text)
}

function command(
  name: string,
  summary: string,
  description = `${summary[0].toUpperCase()}${summary.slice(1)}.`,
): Command {
  return program.command(name).summary(summary).description(description)
}

function outputOptions(target: Command): Command {
  return target
    .option('--json', 'print the results document')
    .option('--format <format>', 'print json, csv, markdown, bencher, github-bigger or github-smaller')
}

function analysisOptions(target: Command): Command {
  return target
    .option('--visible-reasoning', 'count reasoning as text, for a product that shows it')
    .option('--slo <limits...>', 'report the share of requests within limits, such as ttft_ms=500 spis_r=60')
    .option('--include-text', 'keep real text in the stored timelines, in place of stand-in text')
}

function scenarioOptions(target: Command): Command {
  return target
    .option('--screen <name>', 'hz_60 (default), hz_30, hz_120, janky or slow_render')
    .option('--trace <file>', 'replay recorded token times in place of the engine')
    .option('--requests <count>', 'requests in each scenario (default: 200)', number)
    .option('--seed <seed>', 'seed of every random draw (default: 1)', number)
    .option('--scenario <file>', 'any other setting: a scenario file, or its JSON')
}

const FILES = 'records, or traces from vLLM, SGLang, AIPerf or inferscope; - is standard input'

outputOptions(
  scenarioOptions(
    command(
      'simulate',
      'rank flush policies in simulation',
      'Ranks flush policies by SPIS-R. An axis that is not selected keeps all its default values.',
    )
      .option('--policy <policies...>', 'presets, or a family with options such as timer:intervalMs=120')
      .option(
        '--workload <names...>',
        'natural_text, code_heavy, subword_heavy; or mixed, english, markdown, code, german, chinese',
      )
      .option(
        '--engine <names...>',
        'batch_1, batch_8, batch_32; or fast, bursty, variable, stalling, shared, qwen27b_c1, qwen27b_c10',
      )
      .option(
        '--network <names...>',
        'lan, broadband, mobile; or heavy_tail, lossy, congested, nginx_4k, nginx_16k. Any name takes options, as in mobile:jitterMs=40',
      )
      .option('--client-policy <policy>', 'a second policy, between the network and the screen'),
  ),
).action(async (flags) => (await import('./simulate.ts')).simulateCommand(flags))

outputOptions(analysisOptions(command('analyze', 'score recorded requests, one result for each file')))
  .argument('[files...]', FILES)
  .option('--group-by <labels...>', 'one result for each value of these labels')
  .action(async (files, flags) => (await import('./analyze.ts')).analyzeCommand(inputs(files), flags))

command('validate', 'check records against the schema and its invariants')
  .argument('[files...]', FILES)
  .action(async (files) => (await import('./validate.ts')).validateCommand(inputs(files)))

outputOptions(analysisOptions(command('compare', 'gate new results or records against old ones')))
  .argument('<base>', `a results document, a baseline file, ${FILES}`)
  .argument('<new>', 'a results document, or records')
  .option('--group-by <labels...>', 'compare each value of these labels')
  .option('--tolerances <json>', 'change the gate, as in {"spis_r":{"tolerancePercent":5},"tpot_ms":false}')
  .action(async (base, next, flags) => (await import('./compare.ts')).compareCommand(base, next, flags))

outputOptions(analysisOptions(command('report', 'write results as an HTML page that replays them')))
  .argument('<results>', `a results document, ${FILES}`)
  .option('--html <file>', 'the page to write')
  .option('--baseline <file>', 'earlier results, records or a baseline file to compare with')
  .option('--group-by <labels...>', 'one result for each value of these labels')
  .option('--tolerances <json>', 'change the gate, as in compare')
  .action(async (path, flags) => (await import('./report.ts')).reportCommand(path, flags))

command('convert', "write other tools' traces as timing records")
  .argument('[files...]', FILES)
  .option('--out <file>', 'where the JSON Lines go (default: standard output)')
  .action(async (files, flags) => (await import('./convert.ts')).convertCommand(inputs(files), flags))

outputOptions(
  scenarioOptions(
    command('tune', 'search for the best policy within limits')
      .option('--max-lag-ms <ms>', 'the most mean lag', number)
      .option('--max-flushes <count>', 'the most flushes for a reply', number)
      .option('--max-wire-bytes <bytes>', 'the most bytes for a reply', number)
      .option('--workload <name>', 'as in simulate (default: english)')
      .option('--engine <name>', 'as in simulate (default: batch_1)')
      .option('--network <name>', 'as in simulate (default: broadband)')
      .option('--placement <side>', 'search for a server or a client policy (default: server)')
      .option('--client-policy <policy>', 'what the client runs, in a search for the server')
      .option('--server-policy <policy>', 'what the server runs, in a search for the client (default: token_1)'),
  ),
).action(async (flags) => (await import('./tune.ts')).tuneCommand(flags))

const DIALECTS = 'openai-chat, openai-completions, openai-responses, anthropic, gemini, ollama, ai-sdk or text'

outputOptions(
  analysisOptions(
    command('probe', 'measure a live endpoint, and say what spoils its stream')
      .argument('<url>', 'the whole endpoint, such as http://127.0.0.1:8000/v1/chat/completions')
      .requiredOption('--dialect <name>', DIALECTS)
      .option('--model <name>', 'the model to ask for')
      .option('--prompt <text>', 'the prompt')
      .option('--prompt-file <file>', 'prompts that take turns, one on each line')
      .option('--key-env <name>', 'the environment variable that holds the key')
      .option('--key-header <name>', "the header for the key, if it is not the dialect's own")
      .option(
        '--header <line>',
        'one more header, as "Name: value"; may be repeated',
        (line: string, lines?: string[]) => [...(lines ?? []), line],
      )
      .option('--body <json>', 'fields to merge into the request; null removes one')
      .option('--max-tokens <count>', 'the reply length to ask for (default: 128)', number)
      .option('--requests <count>', 'requests at each concurrency (default: 30)', number)
      .option('--duration-seconds <seconds>', 'start no request after this long', number)
      .option(
        '--concurrency <counts...>',
        'requests in flight; several make a sweep (default: 1)',
        (text: string, counts?: number[]) => [...(counts ?? []), ...text.split(',').map(number)],
      )
      .option('--rate <per-second>', 'send at this rate, in place of a concurrency', number)
      .option('--arrivals <kind>', 'constant or poisson (default: constant)')
      .option('--seed <seed>', 'seed of poisson arrivals (default: 1)', number)
      .option('--warmup <count>', 'requests that go first and are not recorded (default: 0)', number)
      .option('--stall-ms <ms>', 'time out when no token comes for this long (default: 60000)', number)
      .option('--timeout-ms <ms>', 'time out when a request takes this long (default: 300000)', number)
      .option('--out <file>', 'where the records go (default: standard output, when that is a pipe)'),
  ),
).action(async (url, flags) => (await import('./probe.ts')).probeCommand(url, flags))

command('serve', 'replay a simulated or recorded stream on loopback, as a keyless model')
  .option('--dialect <name>', `${DIALECTS} (default: by the request's path)`)
  .option('--port <port>', 'the port (default: any that is free)', number)
  .option('--policy <policy>', 'the flush policy (default: token_1)')
  .option('--workload <name>', 'the text (default: english)')
  .option('--engine <name>', 'its pace (default: batch_1)')
  .option('--trace <file>', 'replay recorded requests in place of the engine')
  .option('--seed <seed>', 'seed of every random draw (default: 1)', number)
  .action(async (flags) => (await import('./serve.ts')).serveCommand(flags))

command('metrics', 'list the metrics').action(() =>
  console.log(metricIds.map((id) => `${id.padEnd(19)}${catalogue[id].meaning}`).join('\n')),
)

function inputs(files: string[]): string[] {
  if (files.length === 0 && process.stdin.isTTY) program.error('error: name a file, or pipe records in')
  return files.length > 0 ? [...new Set(files)] : ['-']
}
