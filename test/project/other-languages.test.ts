import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as passages from '../../src/generated/passages.ts'
import { analyze, parseRecord } from '../../src/index.ts'
import { jsonLines } from '../support/records.ts'
import { ROOT, run } from '../support/process.ts'
import { findPython } from '../support/programs.ts'

const python = findPython()

test.skipIf(!python).for(['english', 'german', 'code', 'markdown'] as const)(
  'the Python recipe for word_boundary scores %s as the text itself does',
  async (workload) => {
    const replies = passages[workload].map((texts) => texts.map((text, i) => [(200 + 20 * i) * 1e6, text] as const))
    const script = `import json, sys; from record_streams import tokens_without_text
for line in sys.stdin: print(json.dumps({"tokens": tokens_without_text(json.loads(line))}))`
    const { stdout } = await run(python, ['-B', '-c', script], {
      cwd: join(ROOT, 'examples/python'),
      input: jsonLines(replies),
    })
    const withText = replies.map((reply) => ({
      tokens: reply.map(([elapsed_ns, text], index) => ({ index, elapsed_ns, text })),
    }))
    const [theirs, ours] = [
      stdout
        .trim()
        .split('\n')
        .map((line) => parseRecord(line)),
      withText,
    ].map((records) => analyze(records).metrics.spis_r!.mean)
    expect(theirs).toBeCloseTo(ours, 0)
  },
)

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
