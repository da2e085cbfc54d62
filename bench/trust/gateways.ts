// Changes to a gateway, by the names that relay.ts knows them by.
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { gateway, type SituationName } from '../../src/node.ts'

export async function freePort() {
  const finder = createServer().listen(0, '127.0.0.1')
  await once(finder, 'listening')
  const { port } = finder.address() as AddressInfo
  await once(finder.close(), 'close')
  return port
}

export async function relayOptions(fault: string) {
  const [port, upstreamPort] = [await freePort(), await freePort()]
  const start = `"${process.execPath}" "${join(import.meta.dirname, 'relay.ts')}" ${port} ${fault}`
  return { url: `http://127.0.0.1:${port}/v1/chat/completions`, dialect: 'openai-chat', upstreamPort, start }
}

export const relay = async (fault: string, more = {}) => gateway({ ...(await relayOptions(fault)), ...more })

export interface GatewayCase {
  name: string
  fault: string
  /** What the explanation must say. */
  says?: RegExp
  /** The situation that shows it, if the timed requests do not. */
  shownIn?: SituationName
}

const DAMAGED = /text is lost, repeated or altered, at offset \d+[^]*expected "[^]*received "/

export const gatewayRegressions: GatewayCase[] = [
  { name: 'a delta is dropped', fault: 'drop', says: DAMAGED },
  { name: 'a delta is repeated', fault: 'repeat', says: DAMAGED },
  { name: 'two deltas are swapped', fault: 'swap', says: DAMAGED },
  {
    name: 'each read is decoded alone, which breaks Chinese',
    fault: 'bytes-as-text',
    shownIn: 'split-characters',
    says: /received ".*\ufffd/,
  },
  { name: 'each read is taken for a whole event', fault: 'read-is-event', shownIn: 'split-lines' },
  { name: 'a keep-alive comment breaks the parser', fault: 'comments-crash', shownIn: 'empty-events' },
  { name: 'deltas are trimmed', fault: 'trim', says: DAMAGED },
  // These four are of kinds that were reported against LiteLLM, OpenRAG and others.
  { name: 'the first text after the reasoning is dropped', fault: 'first-text', says: DAMAGED },
  { name: 'a source filter looks eight tokens ahead', fault: 'look-ahead', says: /median_lag_ms.*WORSE/ },
  { name: 'the look-ahead is lost at the finish', fault: 'lost-look-ahead', says: /lost/ },
  { name: 'the finish chunk is left out', fault: 'no-finish', shownIn: 'plain', says: /Damaged: finish reason/ },
  { name: 'usage is lost', fault: 'no-usage', shownIn: 'plain', says: /Damaged: usage/ },
  { name: 'reasoning is lost', fault: 'no-reasoning', shownIn: 'reasoning', says: /Damaged: reasoning/ },
  { name: 'tool calls are lost', fault: 'no-tools', shownIn: 'tool', says: /Damaged: tool call[^]*got no call/ },
  {
    name: 'a piece of the tool arguments is lost',
    fault: 'tool-arguments',
    shownIn: 'tool',
    says: /Damaged: tool call/,
  },
  {
    name: 'every finish reason becomes "stop"',
    fault: 'finish-reason',
    shownIn: 'length',
    says: /Damaged: finish reason/,
  },
  { name: '[DONE] is lost', fault: 'no-end-signal', shownIn: 'plain', says: /Damaged: end signal/ },
  { name: "an upstream's death is ended cleanly", fault: 'hide-death', shownIn: 'reset', says: /Looks whole/ },
  { name: 'a cancel no longer reaches the upstream', fault: 'no-cancel', shownIn: 'stop', says: /Runs on/ },
  {
    name: 'earlier messages are dropped',
    fault: 'new-prompt',
    shownIn: 'second-turn',
    says: /Request changed: messages/,
  },
  { name: '40 ms are added before the call', fault: 'slow-start', says: /before_call_ms.*WORSE/ },
  { name: '40 ms are added to every token', fault: 'lag', says: /median_lag_ms.*WORSE/ },
  { name: 'a 300 ms stall in one request of ten', fault: 'stall' },
  { name: 'a 2 s freeze in one request of ten', fault: 'freeze' },
  { name: 'the stream closes a second late', fault: 'late-close', says: /close_delay_ms.*WORSE/ },
  { name: 'tool arguments are held until they are whole', fault: 'hold-tools' },
  { name: 'a filter holds text in blocks', fault: 'filter', says: /text is held in blocks/ },
  { name: 'the stream is compressed', fault: 'gzip', says: /compression buffering/ },
  { name: 'a pool of eight connections', fault: 'small-pool', says: /requests queue[^]*up to 8 in flight/ },
  { name: 'the event loop is blocked now and then', fault: 'blocked-loop', says: /all streams stall together/ },
]

export const harmlessGateways: GatewayCase[] = [
  { name: 'the same gateway', fault: 'none' },
  { name: 'a system prompt is added', fault: 'system-prompt' },
  { name: 'each event gets one more field', fault: 'more-fields' },
  { name: '3 ms are added before the call', fault: 'little-slow-start' },
]
