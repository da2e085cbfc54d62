import { resolveDialect } from '../dialects/index.ts'
import { serve, type ServeOptions } from '../probe/serve.ts'
import { commandLine } from '../report/replay.ts'
import { axisFrom } from './scenario-flags.ts'

interface Flags extends Omit<ServeOptions, 'workload' | 'engine'> {
  workload?: string
  engine?: string
}

export async function serveCommand({ workload, engine, ...flags }: Flags): Promise<void> {
  const { url } = await serve({
    ...flags,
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
