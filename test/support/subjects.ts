import { route, type RouteOptions, type Subject } from '../../src/node.ts'

/** A subject's first batch, without a gate. */
export async function measure<Options>(subject: Subject<Options>, options?: Options) {
  for await (const { result } of subject.measure(options, {
    root: process.cwd(),
    signal: new AbortController().signal,
  })) {
    return result
  }
  throw new Error('no result')
}

const FEW = { requests: 2, stuckRequests: 1, workload: { replies: [['One', ' two', ' three', ' four.']] } }
export const MODEL_URL = 'https://api.openai.com/v1/chat/completions'
export const MODEL_BODY = JSON.stringify({ model: 'm', stream: true, messages: [{ role: 'user', content: 'Hi' }] })

/** The simplest route: it hands on the model's own response. */
export const relay = () => fetch(MODEL_URL, { method: 'POST', body: MODEL_BODY })

/** A route with only its timed requests. */
export const timedRoute: typeof route = (handler, options) => route(handler, { situations: [], ...options })

/** Measures a route that waits for `work` before it calls the model. */
export const measureAfter = (work: () => unknown, options?: RouteOptions) =>
  measure(
    timedRoute(async () => (await work(), relay()), options),
    FEW,
  )
