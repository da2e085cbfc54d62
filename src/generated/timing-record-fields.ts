// Written by `npm run generate`. Do not edit.
export const fieldNames = {
  "TimingRecord": [
    "version",
    "id",
    "labels",
    "tokens",
    "total_ns",
    "outcome",
    "error",
    "untrusted",
    "painted",
    "usage",
    "cause",
    "status_ns",
    "load",
    "prompt_id",
    "started_at",
    "servers",
    "finding"
  ],
  "TimedToken": [
    "index",
    "elapsed_ns",
    "text",
    "kind",
    "word_boundary",
    "punctuation",
    "characters",
    "before_first_word"
  ],
  "Usage": [
    "input_tokens",
    "output_tokens",
    "reasoning_tokens"
  ],
  "Load": [
    "concurrency",
    "rate",
    "arrivals",
    "protocol"
  ],
  "Finding": [
    "cause",
    "evidence"
  ]
} as const
