import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRecords } from '../../src/node.ts'
import { JsonSplitter } from '../../src/record/split-json.ts'
import { scratch } from '../support/process.ts'
import { jsonLines, recordOf, SEEDED } from '../support/records.ts'

const at = (source: string) => `{"tokens":[{"index":0,"elapsed_ns":${source}}]}`

const records = [recordOf([1, 2], ['a"}\\', ' [é']), recordOf([3]), recordOf([])]
const read = (content: string | Buffer) => readRecords(scratch({ 'in.json': content }).path('in.json'))
const lines = jsonLines(records)

test.for(
  Object.entries({
    'JSON Lines': lines,
    'BOM, CRLF and blank lines': `\uFEFF\r\n${lines.replaceAll('\n', '\r\n\r\n')}`,
    'joined files with a BOM each': records.map((record) => `\uFEFF${JSON.stringify(record)}`).join('\n'),
    'an array': JSON.stringify(records),
    'a pretty-printed array': JSON.stringify(records, null, 2),
    'pretty-printed objects': records.map((record) => JSON.stringify(record, null, '\t')).join('\n'),
    'line breaks with no indent': JSON.stringify(records, null, 1).replaceAll(/^ +/gm, ''),
  }),
)('%s', async ([, content]) => expect(await read(content)).toEqual(records))

test('the split does not depend on where reads end', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }))),
      fc.nat(2),
      fc.integer({ min: 1, max: 9 }),
      (values, indent, size) => {
        const texts = values.map((value) => JSON.stringify(value, null, indent))
        const pieces = texts.join('\n').match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []
        const splitter = new JsonSplitter()
        expect(
          [...pieces.flatMap((piece) => [...splitter.push(piece)]), ...splitter.end()].map(({ text }) => text),
        ).toEqual(texts)
      },
    ),
    SEEDED,
  )
})

test.for<[string, string | Buffer, RegExp]>([
  ['a line cut short', `${lines}{"tokens":[{"index":0\n${lines}`, /in\.json: line 4: not valid JSON/],
  ['a line cut inside a string', `${lines}{"tok\n${lines}`, /line 4: not valid JSON: Unterminated string/],
  [
    'a fault deep in a pretty file',
    '{\n  "tokens": [\n    {"index": 0, "elapsed_ns": oops}\n  ]\n}',
    /line 3: not valid JSON: unexpected "o"/,
  ],
  ['an unclosed array', `[${JSON.stringify(records[0])}`, /never closed/],
  ['a log line', `${lines}INFO done\n`, /line 4: .*expected an object/],
  ['a bad record', `${lines}\n${at('-1')}`, /line 5: record\.tokens\[0\]\.elapsed_ns must be >= 0, not -1/],
  [
    'a repeated index',
    '{"tokens":[{"index":0,"elapsed_ns":1},{"index":0,"elapsed_ns":1}]}',
    /index is 0, but must rise/,
  ],
  ['deep nesting', `{"tokens":[],"x":${'['.repeat(1e6)}`, /nested more than 64/],
  ['nothing', ' \n', /no records/],
  ['UTF-16', Buffer.from(`\uFEFF${lines}`, 'utf16le'), /not UTF-8/],
])('%s is named', async ([, content, message]) => await expect(read(content)).rejects.toThrow(message))

test('a syntax error does not quote the file', async () => {
  await expect(read('{"tokens":[],"authorization":sk-secret-1234567890}')).rejects.toThrow(/^(?!.*secret).*line 1/)
})
