import alea from 'seedrandom/lib/alea.js'

/** A short, stable name for data that is too large to keep in a scenario's identity. It is not cryptographic. */
export function fingerprint(text: string): string {
  const random = alea(text)
  const word = (): string => (random() * 2 ** 32).toString(16).padStart(8, '0')
  return word() + word()
}

/** Long enough to tell a run's requests apart, and too short to give their text away. */
export function shortHash(text: string): string {
  // FNV-1a. Every reply goes through this, and Alea's hash would be a tenth of the probe's work.
  let hash = 0x81_1c_9d_c5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01_00_01_93)
  return ((hash >>> 0) % 36 ** 5).toString(36)
}
