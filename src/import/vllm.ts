import { NS_PER_SECOND } from '../common/units.ts'
import type { Load } from '../generated/timing-record.ts'
import { failedWith, type Importer, onlySummaries, refuse, tokensFromWaits } from './importer.ts'

const ROLE_CHUNK_NOTE =
  "Some requests have one chunk more than tokens. In a chat benchmark the first can be only the role, so vLLM's TTFT, which is all that the file holds, may be too early."

/** `vllm bench serve`, and SGLang's `bench_serving`, which writes the same arrays. */
export const vllm: Importer = {
  recognises: (value) =>
    'ttfts' in value || ('completed' in value && 'total_output_tokens' in value) || 'mean_ttft_ms' in value,

  *read(value, { line, note }) {
    const backend = typeof value.backend === 'string' ? value.backend : ''
    if (!('ttfts' in value)) {
      const isSglang = 'server_info' in value || 'mean_e2e_latency_ms' in value || backend.startsWith('sglang')
      const cure = isSglang ? 'SGLang with --output-details' : 'vllm bench serve with --save-result --save-detailed'
      throw onlySummaries(`it has only summaries. Run ${cure} to save the timings`)
    }
    const count = Array.isArray(value.ttfts) ? value.ttfts.length : 0
    const column = (key: string, isOptional: boolean): unknown[] => {
      const list = value[key]
      if (Array.isArray(list) && list.length === count) return list
      if (list === undefined && isOptional) return []
      throw refuse(`${key} must be a list with one entry for each request`)
    }
    const [ttfts, itls] = ['ttfts', 'itls'].map((key) => column(key, false))
    const [inputs, outputs, errors] = ['input_lens', 'output_lens', 'errors'].map((key) => column(key, true))
    const isNativeSglang = backend === 'sglang' || backend === 'sglang-native'
    const load = loadOf(value)
    for (let i = 0; i < count; i++) {
      const gaps = itls[i]
      const error = errors[i]
      if (!Array.isArray(gaps)) throw refuse(`itls[${i}] must be a list`)
      if (gaps.length > 0 && gaps.length === outputs[i] && !/^(?:vllm|openai|sglang)$/.test(backend)) {
        note(ROLE_CHUNK_NOTE)
      }
      // vLLM gives a failed request no output tokens, and sometimes no message.
      const hasFailed = Boolean(error) || (outputs[i] === 0 && ttfts[i] !== 0)
      const waits = [ttfts[i], ...(isNativeSglang ? regroupChunks(gaps) : gaps)]
      yield {
        labels: { run: String(line) },
        ...(load && { load }),
        // A TTFT of 0 means that nothing came.
        tokens: ttfts[i] === 0 ? [] : tokensFromWaits(waits, NS_PER_SECOND, `request ${i}`),
        ...(hasFailed && failedWith(String(error))),
        usage: { input_tokens: inputs[i], output_tokens: outputs[i] },
      }
    }
  },
}

/** SGLang's native backend writes a chunk of k tokens as k equal gaps. Real gaps are never equal to the last bit. */
function regroupChunks(gaps: readonly unknown[]): unknown[] {
  const regrouped = [...gaps]
  for (let first = 0, i = 1; i < gaps.length; i++) {
    const gap = gaps[i]
    if (typeof gap === 'number' && gap === gaps[first]) {
      regrouped[first] = gap * (i - first + 1)
      regrouped[i] = 0
    } else first = i
  }
  return regrouped
}

function loadOf({ max_concurrency: concurrency, request_rate: rate }: Record<string, unknown>): Load | undefined {
  const load = {
    ...(typeof concurrency === 'number' && concurrency > 0 && { concurrency }),
    ...(typeof rate === 'number' && rate > 0 && { rate }),
  }
  return Object.keys(load).length > 0 ? load : undefined
}
