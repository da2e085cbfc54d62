// The whole catalogue, as pairs of subjects.
import type { Page } from 'playwright'
import { recording, route, type Subject, transform } from '../../src/node.ts'
import { servePage } from './chat-app.ts'
import { gatewayRegressions, harmlessGateways, relay } from './gateways.ts'
import { harmlessPages, pageRegressions } from './pages.ts'
import { agent, AGENT_STEPS, harmlessRoutes, routeRegressions } from './routes.ts'
import { harmlessTraffic, recordsOf, trafficRegressions } from './traffic.ts'
import { harmlessTransforms, identity, transformRegressions } from './transforms.ts'

export interface Side {
  subject: Subject<any> | string
  scenario?: object
  close?: () => unknown
}

export interface Case {
  kind: string
  name: string
  isRegression: boolean
  /** Cases with the same key share one baseline. */
  baselineKey?: string
  before(): Side | Promise<Side>
  after(): Side | Promise<Side>
}

function casesOf<T extends { name: string }>(
  kind: string,
  regressions: T[],
  harmless: T[],
  sides: (one: T) => Pick<Case, 'before' | 'after' | 'baselineKey'>,
): Case[] {
  return [...regressions, ...harmless].map((one) => ({
    kind,
    name: one.name,
    isRegression: regressions.includes(one),
    ...sides(one),
  }))
}

const policyRegressions = [
  { name: 'a timer of 50 ms becomes 120', before: 'timer_50ms', after: 'timer:intervalMs=120' },
  { name: 'a batch loses its timeout', before: 'hybrid', after: 'token_4' },
  { name: 'words are held until the sentence ends', before: 'word_boundary', after: 'punctuation' },
]
const harmlessPolicies = [{ name: 'a preset is spelled out', before: 'timer_50ms', after: 'timer:intervalMs=50' }]

export const catalogueOf = (newPage: () => Promise<Page>): Case[] => [
  ...casesOf('policy', policyRegressions, harmlessPolicies, ({ before, after }) => ({
    before: () => ({ subject: before }),
    after: () => ({ subject: after }),
  })),
  ...casesOf(
    'transform',
    transformRegressions,
    harmlessTransforms,
    ({ before = identity, after, scenario, options }: any) => ({
      before: () => ({ subject: transform(before, options), scenario }),
      after: () => ({ subject: transform(after, options), scenario }),
    }),
  ),
  ...casesOf('route', routeRegressions, harmlessRoutes, ({ before, after, options = { steps: AGENT_STEPS } }: any) => ({
    baselineKey: before ? undefined : 'agent',
    before: () => ({ subject: route(before ?? agent(), options) }),
    after: () => ({ subject: route(after, options) }),
  })),
  ...casesOf('recording', trafficRegressions, harmlessTraffic, ({ before, after, requests = 30 }) => ({
    before: () => ({ subject: recording(recordsOf(before, requests, 101)) }),
    after: () => ({ subject: recording(recordsOf(after, requests, 102)) }),
  })),
  ...casesOf('gateway', gatewayRegressions, harmlessGateways, ({ fault }) => ({
    baselineKey: 'gateway',
    before: async () => ({ subject: await relay('none') }),
    after: async () => ({ subject: await relay(fault) }),
  })),
  ...casesOf('page', pageRegressions, harmlessPages, ({ render }) => ({
    baselineKey: 'page',
    before: async () => servePage(await newPage()),
    after: async () => servePage(await newPage(), { render }),
  })),
]
