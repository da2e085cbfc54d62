import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseRecord } from '../../src/index.ts'
import { cli, ROOT, run } from '../support/process.ts'
import { findPython } from '../support/programs.ts'

const python = findPython()

test.skipIf(!python)('the Python example writes records that analyze reads', async () => {
  const { stdout } = await run(python, [join(ROOT, 'examples/python/record.py')])
  const [result] = JSON.parse((await cli(['analyze', '--json'], { input: stdout })).stdout).results
  expect(result).toMatchObject({ requests: 5, failed: 0, metrics: { reply_tokens: { mean: 7 }, spis_r: { n: 5 } } })
})

const at = (ns: string) => `{"tokens":[{"index":0,"elapsed_ns":${ns}}]}`
const VALID = [
  ...['0', '1.0', '1e3', '9007199254740993', '9223372036854775808', '18446744073709551615'].map(at),
  '{"tokens":[]}',
  '{"tokens":[],"total_ns":18446744073709551615,"extra":{"a":1},"version":1,"outcome":"timeout"}',
]
const INVALID = [
  ...['18446744073709551616', '18446744073709551617', '1e30', '-1', '0.5', '"7"', 'null', 'true'].map(at),
  '{}',
  '{"tokens":[{"elapsed_ns":1}]}',
  '{"tokens":[{"index":0,"elapsed_ns":1,"kind":"audio"}]}',
  '{"tokens":[],"total_ns":18446744073709551616}',
  '{"tokens":[],"version":2}',
  '{"tokens":[],"labels":{"a":1}}',
  '{"tokens":[],"usage":{"output_tokens":-1}}',
]

test.skipIf(!python)("Python's jsonschema agrees with us on the schema file alone", async () => {
  const script = `import json, sys, jsonschema
schema = json.load(open(sys.argv[1]))
jsonschema.Draft7Validator.check_schema(schema)
print(json.dumps([jsonschema.Draft7Validator(schema).is_valid(json.loads(line)) for line in sys.stdin]))`
  const lines = [...VALID, ...INVALID]
  const { stdout } = await run(python, ['-c', script, join(ROOT, 'schemas/timing-record.schema.json')], {
    input: lines.join('\n'),
  })
  const ours = lines.map((line) => {
    try {
      return Boolean(parseRecord(line))
    } catch {
      return false
    }
  })
  expect(ours).toEqual(lines.map((line) => VALID.includes(line)))
  expect(JSON.parse(stdout)).toEqual(ours)
})
