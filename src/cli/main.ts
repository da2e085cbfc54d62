#!/usr/bin/env node
import { StreamfeelError } from '../common/error.ts'
import { plainLines } from '../report/escape.ts'
import { program } from './program.ts'

/** What a shell reports for a program that a closed pipe has stopped. */
const PIPE_CLOSED = 141

let isWorking = true

// A closed pipe, as after `| head`, stops the work. If that is done already, its exit status stands.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(new StreamfeelError('unwritable', `standard output: ${error.message}`, error))
  if (isWorking) process.exit(process.exitCode ?? PIPE_CLOSED)
})

function fail(error: unknown): void {
  console.error(error instanceof StreamfeelError ? plainLines(`streamfeel: ${error.message}`) : error)
  process.exitCode = 2
}

try {
  await program.parseAsync()
} catch (error) {
  fail(error)
}
isWorking = false
