// Writes src/generated. With --check it fails when those files are stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { passageSource } from './generate/passages.ts'
import { schemaSources } from './generate/schemas.ts'

const BANNER = '// Written by `npm run generate`. Do not edit.\n'

function write(name: string, source: string): void {
  const path = `src/generated/${name}`
  if (!process.argv.includes('--check')) writeFileSync(path, BANNER + source)
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== BANNER + source) {
    console.error(`${path} is stale. Run npm run generate.`)
    process.exitCode = 1
  }
}

for (const [name, source] of await schemaSources()) write(name, source)
write('passages.ts', passageSource())
// This reads modules that import the files above, so it is loaded after them.
const { nameSource } = await import('./generate/names.ts')
write('names.ts', nameSource())
