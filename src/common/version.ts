import { StreamfeelError } from './error.ts'

export function isAtLeast(version: string, major: number, minor: number): boolean {
  const [foundMajor, foundMinor] = version.split('.').map(Number)
  return foundMajor > major || (foundMajor === major && foundMinor >= minor)
}

/** Older versions lack exact JSON numbers, and their word segmenter is quadratic. */
export function assertSupportedNode(): void {
  if (isAtLeast(process.versions.node, 22, 19)) return
  throw new StreamfeelError(
    'unsupported',
    `streamfeel needs Node 22.19 or later, but this is Node ${process.versions.node}.`,
  )
}

/** The version of a peer package. Undefined where there is no Node to ask, or no such package. */
export function installedVersion(name: string): string | undefined {
  // An import of these modules would keep the entry points that use this out of browsers.
  const [modules, files] = [
    globalThis.process?.getBuiltinModule('node:module'),
    globalThis.process?.getBuiltinModule('node:fs'),
  ]
  const folders = modules?.createRequire(import.meta.url).resolve.paths(name) ?? []
  const manifest = folders.map((folder) => `${folder}/${name}/package.json`).find((path) => files.existsSync(path))
  return manifest && JSON.parse(files.readFileSync(manifest, 'utf8')).version
}
