import { resolveDialect } from '../dialects/index.ts'
import { serve, type ServeOptions } from '../model/serve.ts'
import { commandLine } from '../report/replay.ts'
import { stepsFlag } from './json-flag.ts'
import { axisFrom } from './scenario-flags.ts'

interface Flags extends Omit<ServeOptions, 'workload' | 'engine' | 'steps'> {
  steps?: string
  workload?: string
  engine?: string
}

export async function serveCommand({ workload, engine, steps, ...flags }: Flags): Promise<void> {
  const { url } = await serve({
    ...flags,
    steps: stepsFlag(steps),
    workload: axisFrom('workload', workload),
    engine: axisFrom('engine', engine),
  })
  const { dialect = 'openai-chat' } = flags
  const probe = [
    'npx',
    'streamfeel',
    'probe',
    url + resolveDialect(dialect).path,
    '--dialect',
    dialect,
    '--prompt',
    'Hello',
    '--requests',
    '5',
  ]
  console.log(`Serving on ${url}`)
  console.error(`Try: ${commandLine(probe)}`)
}
