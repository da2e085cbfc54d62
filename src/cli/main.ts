#!/usr/bin/env node
import { StreamfeelError } from '../common/error.ts'
import { plainLines } from '../report/escape.ts'
import { assertSupportedNode } from '../common/version.ts'

// A closed pipe, as after `| head`, is no error of ours. The exit status so far still stands.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  assertSupportedNode()
  const { program } = await import('./program.ts')
  await program.parseAsync()
} catch (error) {
  console.error(error instanceof StreamfeelError ? plainLines(`streamfeel: ${error.message}`) : error)
  process.exitCode = 2
}
