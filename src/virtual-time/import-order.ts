// Whether the user's script imports us before its own modules. Knowing it saves the search for clocks that those saved.
import { readFileSync } from 'node:fs'

/** A static import at the start of a line, and its specifier. */
const IMPORT = /^(?:import|export)\s+(?:[^'";]*\sfrom\s*)?['"]([^'"]+)['"]/gm
const PRELOAD = /(?:^|\s)(?:--import|--require|-r)\b/

/** False where it cannot be told. */
export function isFirstImportOfScript(): boolean {
  if (PRELOAD.test([...process.execArgv, process.env.NODE_OPTIONS].join(' '))) return false
  try {
    const specifiers = readFileSync(process.argv[1], 'utf8')
      .matchAll(IMPORT)
      .map(([, specifier]) => specifier)
    return specifiers.find((one) => one !== 'streamfeel' && !one.startsWith('node:')) === 'streamfeel/node'
  } catch {
    return false
  }
}
