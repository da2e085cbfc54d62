import { createRequire } from 'node:module'
import { Command } from 'commander'
import { names } from '../generated/names.ts'
import { DEFAULT_AXES } from '../simulate/default-axes.ts'
import {
  analysisOptions,
  attainmentOption,
  groupOptions,
  liveOptions,
  modelOptions,
  number,
  oneOf,
  outputOptions,
  scenarioOptions,
} from './options.ts'

// Each command's code is loaded when it runs, so that --help stays quick.

export const program: Command = new Command('streamfeel')
  .description('Measures how LLM token streaming feels.')
  .version(createRequire(import.meta.url)('../../package.json').version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .addHelpText(
    'after',
    '\nExit status: 0 fine; 1 a gate, a validation or a request failed; 2 bad usage or unreadable input.',
  )

const FILES =
  'a file or folder of records, or of traces from vLLM, SGLang, AIPerf, inference-perf, inferscope or DevTools; - is standard input'
const TOLERANCES = 'change the gate, as in {"spis_r":{"tolerancePercent":5},"ttft_ms":{"stat":"p95"}}'

function command(name: string, summary: string, ...optionSets: ((command: Command) => Command)[]): Command {
  const created = program
    .command(name)
    .summary(summary)
    .description(`${summary[0].toUpperCase()}${summary.slice(1)}.`)
  return optionSets.reduce((built, addOptions) => addOptions(built), created)
}

function inputs(files: string[]): string[] {
  if (files.length === 0 && process.stdin.isTTY) program.error('error: name a file, or pipe records in')
  return files.length > 0 ? [...new Set(files)] : ['-']
}

function axisHelp(presets: readonly string[], defaults: readonly string[]): string {
  const others = presets.filter((name) => !defaults.includes(name))
  return `${defaults.join(', ')}; or ${others.join(', ')}`
}

const gatewayOptions = (gate: Command): Command =>
  gate
    .optionsGroup('A gateway in front of the stand-in model:')
    .option('--upstream-port <port>', 'start the stand-in model on this port, and gate what the gateway adds', number)
    .option('--upstream-host <address>', 'where it listens (default: 127.0.0.1; 0.0.0.0 for containers)')
    .option('--upstream-dialect <name>', "its dialect (default: by the request's path)")
    .option('--start <command>', 'start the gateway with this shell command, and stop it afterwards')
    .option('--ready-timeout-ms <ms>', 'how long to wait for it (default: 60000)', number)
    .option('--rewrites', 'the gateway changes text on purpose')
    .option('--situations <names>', 'play only these, such as stop,cut-off, or none (default: all)')
    .option('--tools <names>', "an app's own tools that situations may call, or all")
    .option('--silence-seconds <seconds>', 'how long the model is silent in that situation (default: 5)', number)

const pageOptions = (gate: Command): Command =>
  gate
    .optionsGroup('A chat page in front of the stand-in model:')
    .option('--page', 'the URL is a chat page: open it in Chrome or Chromium')
    .option('--input <selector>', 'its text box (default: the last one on show)')
    .option('--stop <selector>', 'its Stop button (default: by its accessible name)')
    .option('--selector <selector>', "the element that holds a reply (default: where the model's words appear)")
    .option('--cpu-slowdown <factor>', "slow the browser's CPU down; 4 is like a phone", number)

const baselineOptions = (gate: Command): Command =>
  gate
    .option('--baseline <file>', 'the baseline to compare with. The first run outside CI writes it')
    .option('-u, --update', 'store this run as the baseline')
    .option('--name <name>', "the baseline's name in that file (default: endpoint or gateway)")
    .option('--thresholds <json>', 'fixed limits, as in {"ttrc_ms":{"p95":{"max":600}}}')
    .option('--tolerances <json>', TOLERANCES)

command(
  'gate',
  'fail the build when a live endpoint, a gateway or a page gets worse',
  baselineOptions,
  liveOptions,
  gatewayOptions,
  pageOptions,
  modelOptions,
  analysisOptions,
  attainmentOption,
  outputOptions,
)
  .option('--html <file>', 'write the report')
  .option('--out <file>', "write an endpoint's records")
  .action(async (url, flags) => (await import('./gate.ts')).gateCommand(url, flags))

command(
  'probe',
  'measure a live endpoint, and say what spoils its stream',
  liveOptions,
  analysisOptions,
  attainmentOption,
  outputOptions,
)
  .option('--out <file>', 'where the records go (default: standard output, when that is a pipe)')
  .optionsGroup('Side by side:')
  .option(
    '--against <url>',
    "take this endpoint as the baseline, send each prompt to both, and give the gate's verdict",
  )
  .option('--tolerances <json>', TOLERANCES)
  .action(async (url, flags) => (await import('./probe.ts')).probeCommand(url, flags))

command(
  'analyze',
  'score recorded requests, one result for each file',
  groupOptions,
  analysisOptions,
  attainmentOption,
  outputOptions,
)
  .argument('[files...]', FILES)
  .action(async (files, flags) => (await import('./analyze.ts')).analyzeCommand(inputs(files), flags))

command(
  'compare',
  'gate new results or records against old ones',
  groupOptions,
  analysisOptions,
  attainmentOption,
  outputOptions,
)
  .argument('<base>', `a results document, a baseline file, or ${FILES}`)
  .argument('<new>', 'a results document, or records')
  .optionsGroup('Options:')
  .option('--tolerances <json>', TOLERANCES)
  .action(async (base, next, flags) => (await import('./compare.ts')).compareCommand(base, next, flags))

command('report', 'write results as an HTML page that replays them', groupOptions, analysisOptions, outputOptions)
  .argument('<results>', `a results document, or ${FILES}`)
  .option('--html <file>', 'the page to write')
  .optionsGroup('Options:')
  .option('--baseline <file>', 'earlier results, records or a baseline file to compare with')
  .option('--tolerances <json>', TOLERANCES)
  .action(async (path, flags) => (await import('./report.ts')).reportCommand(path, flags))

command('simulate', 'rank flush policies by their score, in simulation', scenarioOptions, outputOptions)
  .optionsGroup('Axes (one that is not selected keeps its three defaults):')
  .option('--policy <policies...>', 'presets, or a family with options such as timer:intervalMs=120')
  .option('--workload <names...>', axisHelp(names.workloads, DEFAULT_AXES.workloads))
  .option('--engine <names...>', axisHelp(names.engines, DEFAULT_AXES.engines))
  .option(
    '--network <names...>',
    `${axisHelp(names.networks, DEFAULT_AXES.networks)}. Any name takes options, as in mobile:jitterMs=40`,
  )
  .option('--client-policy <policy>', 'a second policy, between the network and the screen')
  .action(async (flags) => (await import('./simulate.ts')).simulateCommand(flags))

command('tune', 'search for the best flush policy within limits', scenarioOptions, outputOptions)
  .optionsGroup('The search:')
  .option('--max-lag-ms <ms>', 'the most mean lag', number)
  .option('--max-flushes <count>', 'the most flushes for a reply', number)
  .option('--max-wire-bytes <bytes>', 'the most bytes for a reply', number)
  .option('--workload <name>', 'as in simulate (default: english)')
  .option('--engine <name>', 'as in simulate (default: batch_1)')
  .option('--network <name>', 'as in simulate (default: broadband)')
  .option('--placement <side>', 'search for a server or a client policy (default: server)')
  .option('--client-policy <policy>', 'what the client runs, in a search for the server')
  .option('--server-policy <policy>', 'what the server runs, in a search for the client (default: token_1)')
  .action(async (flags) => (await import('./tune.ts')).tuneCommand(flags))

command('serve', 'run the stand-in model: a keyless provider with simulated or recorded timing', modelOptions)
  .option('--dialect <name>', `${oneOf(names.dialects)} (default: by the request's path)`)
  .option('--port <port>', 'the port (default: any that is free)', number)
  .option('--host <address>', 'where it listens (default: 127.0.0.1)')
  .option('--policy <policy>', 'the flush policy (default: each token as it comes)')
  .option('--seed <seed>', 'seed of every random draw (default: 1)', number)
  .action(async (flags) => (await import('./serve.ts')).serveCommand(flags))

command('convert', "write other tools' traces as timing records")
  .argument('[files...]', FILES)
  .option('--out <file>', 'where the JSON Lines go (default: standard output)')
  .action(async (files, flags) => (await import('./convert.ts')).convertCommand(inputs(files), flags))

command('validate', 'check records against the schema and its invariants')
  .argument('[files...]', FILES)
  .action(async (files) => (await import('./validate.ts')).validateCommand(inputs(files)))

command('metrics', 'list the metrics').action(async () => {
  const { catalogue, metricIds } = await import('../metrics/catalogue.ts')
  console.log(metricIds.map((id) => `${id.padEnd(22)}${catalogue[id].meaning}`).join('\n'))
})
