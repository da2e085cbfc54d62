import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { deflateSync } from 'node:zlib'
import type { Capacity } from '../../generated/results.ts'
import { entryOf, type ReportRow } from './data.ts'
import { verdictHtml } from './verdict.ts'

/** The build bundles `../page` into these. */
function asset(name: string): string {
  const manifest = createRequire(import.meta.url).resolve('streamfeel/package.json')
  return readFileSync(join(dirname(manifest), 'dist/page', name), 'utf8')
}

/** One page that needs nothing else. `faults` are failures that have no result, such as one that vanished. */
export function htmlReport(rows: readonly ReportRow[], faults: readonly string[] = [], capacity?: Capacity): string {
  const entries = rows.map(entryOf)
  // Compressed, the data is small, and no text in it can close the element.
  const data = deflateSync(JSON.stringify(entries)).toString('base64')
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>streamfeel report</title><link rel="icon" href="data:,"><style>${asset('style.css')}</style></head>
<body>${verdictHtml(rows, entries, faults, capacity)}
<main><noscript>The replay and the plots need JavaScript.</noscript></main>
<script type="application/octet-stream" id="data">${data}</script>
<script type="module">${asset('main.js')}</script></body></html>
`
}
