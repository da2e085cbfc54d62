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

program
  .command('simulate')
  .summary('rank flush policies in simulation')
  .description('Ranks flush policies by SPIS-R. An axis that is not selected keeps all its default values.')
  .option('--policy <policies...>', 'presets, or a family with options such as timer:intervalMs=120')
  .option(
    '--workload <names...>',
    'natural_text, code_heavy, subword_heavy; or english, markdown, code, german, chinese',
  )
  .option('--engine <names...>', 'batch_1, batch_8, batch_32; or fast, bursty')
  .option('--network <names...>', 'lan, broadband, mobile. Any name takes options, as in mobile:jitterMs=40')
  .option('--client-policy <policy>', 'a second policy, between the network and the screen')
  .option('--trace <file>', 'replay recorded token times in place of the engine')
  .option('--requests <count>', 'requests in each scenario (default: 200)', number)
  .option('--seed <seed>', 'seed of every random draw (default: 1)', number)
  .option('--scenario <file>', 'any other setting: a scenario file, or its JSON')
  .option('--json', 'print the results document')
  .action(async (flags) => (await import('./simulate.ts')).simulateCommand(flags))

program
  .command('metrics')
  .summary('list the metrics')
  .action(() => console.log(metricIds.map((id) => `${id.padEnd(19)}${catalogue[id].meaning}`).join('\n')))
