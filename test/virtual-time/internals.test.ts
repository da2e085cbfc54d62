// Virtual time relies on these, though Node does not document them. docs/architecture.md lists each with its test.
import { createHook } from 'node:async_hooks'
import { pbkdf2 } from 'node:crypto'
import { stat } from 'node:fs'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { run } from '../support/process.ts'

function announced() {
  const resources: [string, any][] = []
  const hook = createHook({ init: (_id, type, _trigger, resource) => resources.push([type, resource]) }).enable()
  onTestFinished(() => void hook.disable())
  return resources
}

test("a timer's fields", () => {
  const resources = announced()
  const fire = () => {}
  const timer = setInterval(fire, 50, 'argument')
  expect(timer).toMatchObject({ _onTimeout: fire, _timerArgs: ['argument'], _idleTimeout: 50, _repeat: 50 })
  expect(Object.getOwnPropertySymbols(timer).map(({ description }) => description)).toContain('kHasPrimitive')
  clearInterval(timer)
  expect(timer).toMatchObject({ _onTimeout: undefined, _destroyed: true })
  expect(resources).toContainEqual(['Timeout', timer])
})

test('the names of async resources, the callback of a crypto job and the write of a compressor', async () => {
  const resources = announced()
  await Promise.all([promisify(stat)('.'), promisify(pbkdf2)('a', 'b', 1, 8, 'sha256'), promisify(gzip)('a')])
  const byType = new Map(resources)
  expect([...byType.keys()]).toContain('FSREQCALLBACK')
  expect(byType.get('PBKDF2REQUEST')).toHaveProperty('ondone')
  expect(byType.get('ZLIB')).toMatchObject({ write: expect.any(Function), getAsyncId: expect.any(Function) })
})

test('an unhandled rejection goes through process.emit', async () => {
  const script = `process.emit = (event) => event === 'unhandledRejection'; Promise.reject(new Error('lost'))`
  expect((await run(process.execPath, ['-e', script])).status).toBe(0)
})
