import type { TimingRecord } from '../generated/timing-record.ts'
import { filesAt, forEachRecord } from '../io/records.ts'
import { assertNotAnInput, OutputFile } from '../io/write.ts'
import { stringifyJson } from '../record/json.ts'
import { knownFields } from '../record/known-fields.ts'
import { plain } from '../report/escape.ts'
import { withProgress } from './progress.ts'

export async function convertCommand(paths: string[], { out }: { out?: string }): Promise<void> {
  if (out !== undefined) assertNotAnInput(out, paths.flatMap(filesAt))
  using file = out === undefined ? undefined : new OutputFile(out)
  const write = (record: TimingRecord): void =>
    void (file ?? process.stdout).write(`${stringifyJson(knownFields(record))}\n`)
  for (const path of paths) {
    const notes = await withProgress('Converting', (update) => forEachRecord(path, write, update))
    for (const note of notes) console.error(plain(note))
  }
  file?.publish()
}
