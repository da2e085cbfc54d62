import type { Fault } from './fault.ts'

export const crashes: Fault = {
  name: 'crashes',
  harm: "An error is left unhandled, which ends a plain Node server and every user's reply.",
  find: (exchange, { exchanges, unhandled }) =>
    unhandled !== undefined && exchange === exchanges[0] ? { evidence: `nothing caught: ${unhandled}` } : undefined,
  cure: () => "catch what a promise that nobody awaits rejects with, and listen for each stream's error event",
}
