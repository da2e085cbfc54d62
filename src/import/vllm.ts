import { NS_PER_SECOND } from '../common/units.ts'
import { type Importer, kindOfError, refuse, tokensFromWaits } from './importer.ts'

/** `vllm bench serve`, and SGLang's `bench_serving`, which writes the same arrays. */
export const vllm: Importer = {
  recognises: (value) =>
    'ttfts' in value || ('completed' in value && 'total_output_tokens' in value) || 'mean_ttft_ms' in value,

  *read(value, line) {
    if (!('ttfts' in value)) {
      const isSglang =
        'server_info' in value || 'mean_e2e_latency_ms' in value || String(value.backend).startsWith('sglang')
      throw refuse(
        `it has only summaries. Run ${isSglang ? 'SGLang with --output-details' : 'vllm bench serve with --save-result --save-detailed'} to save the timings`,
      )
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
    for (let i = 0; i < count; i++) {
      const [gaps, error] = [itls[i], errors[i]]
      if (!Array.isArray(gaps)) throw refuse(`itls[${i}] must be a list`)
      // vLLM gives a failed request no output tokens, and sometimes no message.
      const hasFailed = Boolean(error) || (outputs[i] === 0 && ttfts[i] !== 0)
      yield {
        labels: { run: String(line) },
        // A TTFT of 0 means that nothing came.
        tokens: ttfts[i] === 0 ? [] : tokensFromWaits([ttfts[i], ...gaps], NS_PER_SECOND, `request ${i}`),
        ...(hasFailed && { outcome: 'error', error: kindOfError(String(error)) }),
        usage: { input_tokens: inputs[i], output_tokens: outputs[i] },
      }
    }
  },
}
