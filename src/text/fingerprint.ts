import alea from 'seedrandom/lib/alea.js'

/** A short, stable name for data that is too large to keep in a scenario's identity. It is not cryptographic. */
export function fingerprint(text: string): string {
  const random = alea(text)
  const word = (): string => (random() * 2 ** 32).toString(16).padStart(8, '0')
  return word() + word()
}

/** Long enough to tell a run's requests apart, and too short to give their text away. */
export function shortHash(text: string): string {
  return Math.floor(alea(text)() * 36 ** 5).toString(36)
}
