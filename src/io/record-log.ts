import type { TimingRecord } from '../generated/timing-record.ts'
import { hasFailed } from '../record/failure.ts'
import { stringifyJson } from '../record/json.ts'
import { OutputFile } from './write.ts'

/**
 * Writes records as their requests finish, so that a crash loses none. The old file is replaced by the first request
 * that succeeds: a run against a server that is down must not cost a good recording.
 */
export class RecordLog {
  private readonly file: OutputFile
  private hasSuccess = false

  constructor(path: string) {
    this.file = new OutputFile(path)
  }

  add(record: TimingRecord): void {
    this.file.write(`${stringifyJson(record)}\n`)
    this.hasSuccess ||= !hasFailed(record)
    if (!this.keepsOldFile) this.file.publish()
  }

  get keepsOldFile(): boolean {
    return this.file.replacesFile && !this.hasSuccess
  }

  close(): void {
    this.file[Symbol.dispose]()
  }
}
