declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number
}

declare module 'jstat' {
  const jStat: {
    studentt: { cdf(t: number, df: number): number; inv(p: number, df: number): number }
    combinationln(n: number, k: number): number
  }
  export default jStat
}
