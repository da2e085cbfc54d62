// Written by `npm run generate`. Do not edit.
export const names = {
  "dialects": [
    "openai-chat",
    "openai-completions",
    "openai-responses",
    "anthropic",
    "gemini",
    "gemini-interactions",
    "ollama",
    "ai-sdk",
    "text"
  ],
  "formats": [
    "json",
    "csv",
    "markdown",
    "bencher",
    "github-bigger",
    "github-smaller"
  ],
  "workloads": [
    "natural_text",
    "code_heavy",
    "subword_heavy",
    "mixed",
    "english",
    "markdown",
    "code",
    "german",
    "chinese"
  ],
  "engines": [
    "batch_1",
    "batch_8",
    "batch_32",
    "fast",
    "bursty",
    "variable",
    "stalling",
    "shared",
    "qwen27b_c1",
    "qwen27b_c10"
  ],
  "networks": [
    "lan",
    "broadband",
    "mobile",
    "heavy_tail",
    "lossy",
    "congested",
    "nginx_4k",
    "nginx_16k"
  ],
  "screens": [
    "hz_60",
    "hz_30",
    "hz_120",
    "janky",
    "slow_render"
  ]
}
