/** What a matrix runs along an axis that nothing sets. */
export const DEFAULT_AXES = {
  workloads: ['natural_text', 'code_heavy', 'subword_heavy'],
  engines: ['batch_1', 'batch_8', 'batch_32'],
  networks: ['lan', 'broadband', 'mobile'],
} as const
