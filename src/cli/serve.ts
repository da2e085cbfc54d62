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
  const endpoint = url + resolveDialect(dialect).path
  const request = ['--dialect', dialect, '--prompt', 'Hello', '--requests', '5']
  console.log(`Serving on ${url}`)
  console.error(`Try: ${commandLine(['npx', 'streamfeel', 'probe', endpoint, ...request])}`)
}
