import { badOption } from '../common/error.ts'

export interface Spec {
  name: string
  options: Record<string, number>
}

/** Reads `name` or `name:option=1,other=2`, the command line's way to set a policy's or a preset's numbers. */
export function parseSpec(spec: string): Spec {
  const [name, ...rest] = spec.split(':')
  return { name, options: rest.length === 0 ? {} : parseNumbers(rest.join(':')) }
}

/** Reads `option=1,other=2`. */
export function parseNumbers(list: string): Record<string, number> {
  const entries = list.split(',').map((pair): [string, number] => {
    const [, key, value] = /^\s*(\w+)=(\S+)\s*$/.exec(pair) ?? []
    if (Number.isNaN(Number(value))) throw badOption(`expected option=number, found ${JSON.stringify(pair)}`)
    return [key, Number(value)]
  })
  return Object.fromEntries(entries)
}

export function formatSpec(name: string, options: object): string {
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${String(value)}`)
  return pairs.length === 0 ? name : `${name}:${pairs.join(',')}`
}
