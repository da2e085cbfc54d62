import alea from 'seedrandom/lib/alea.js'

/** Uniform on [0, 1). */
export type Random = () => number

/** One stream for each request and effect, so that no draw depends on what else ran or which effects are on. */
export function randomStream(seed: number, request: number, effect: string): Random {
  return alea(`${seed}:${request}:${effect}`)
}

/** Uniform on the whole numbers from `min` to `max`, both included. */
export function randomInteger(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1))
}

/** Exponential with a mean of 1, as the gaps between Poisson arrivals are. */
export function randomExponential(random: Random): number {
  return -Math.log(1 - random())
}

export function randomUniforms(random: Random, count: number): Float64Array {
  const values = new Float64Array(count)
  for (let i = 0; i < count; i++) values[i] = random()
  return values
}

/** Standard normal draws, by Marsaglia's polar method. */
export function randomNormals(random: Random, count: number): Float64Array {
  const values = new Float64Array(count + 1)
  for (let i = 0; i < count;) {
    const x = 2 * random() - 1
    const y = 2 * random() - 1
    const square = x * x + y * y
    if (square >= 1 || square === 0) continue
    const scale = Math.sqrt((-2 * Math.log(square)) / square)
    values[i++] = x * scale
    values[i++] = y * scale
  }
  return values
}

/** A request's own stream for each named effect. */
export type Effects = (effect: string) => Random
