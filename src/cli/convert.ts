import type { TimingRecord } from '../generated/timing-record.ts'
import { assertNotAnInput, writePieces } from '../io/write.ts'
import { forEachRecord } from '../io/records.ts'
import { stringifyJson } from '../record/json.ts'
import { redact } from '../record/redact.ts'
import { withProgress } from './progress.ts'

export async function convertCommand(paths: string[], { out }: { out?: string }): Promise<void> {
  if (out !== undefined) assertNotAnInput(out, paths)
  const convert = async (write: (text: string) => void): Promise<void> => {
    for (const path of paths) {
      await withProgress('Converting', (update) =>
        forEachRecord(path, (record) => write(`${stringifyJson(knownFields(record))}\n`), update),
      )
    }
  }
  await (out === undefined ? convert((text) => process.stdout.write(text)) : writePieces(out, convert))
}

/** An unknown field may be a prompt or a key. */
function knownFields({
  id,
  labels,
  tokens,
  total_ns,
  outcome,
  error,
  untrusted,
  painted,
  usage,
}: TimingRecord): TimingRecord {
  return {
    id,
    labels,
    tokens: tokens.map(({ index, elapsed_ns, text, kind, word_boundary, punctuation }) => ({
      index,
      elapsed_ns,
      text,
      kind,
      word_boundary,
      punctuation,
    })),
    total_ns,
    outcome,
    error: error && redact(error),
    untrusted,
    painted,
    usage: usage && {
      input_tokens: usage.input_tokens,
      output_tokens: usage.output_tokens,
      reasoning_tokens: usage.reasoning_tokens,
    },
  }
}
