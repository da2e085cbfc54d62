// Everything exported here is a member of `policies`, and a family that `--policy` can name.
export { hybrid, punctuation, renderFrameAware, timer, tokenCount, wordBoundary } from './classic.ts'
export { paced } from './paced.ts'
