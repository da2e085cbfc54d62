import { createSecureContext, getCACertificates } from 'node:tls'
import type { Dispatcher } from 'undici'
import { badOption, located } from '../common/error.ts'
import { assertKnown } from '../common/unknown-name.ts'
import { readText } from '../io/read.ts'

const HTTP_VERSIONS = ['auto', '1.1', '2'] as const

/** How the probe connects. */
export interface ConnectionOptions {
  /** `auto`, the default, takes HTTP/2 where a TLS server offers it, as browsers do. */
  http?: (typeof HTTP_VERSIONS)[number]
  /** A PEM file of certificates to trust, beside the usual ones. */
  ca?: string
}

/**
 * Makes a connection for one request. None is used twice: some servers close one that they offered to keep, and a retry
 * would hide real resets.
 */
export type Connect = () => Dispatcher

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY']

/** Loading undici takes over the process's own fetch, unless that has set up its dispatcher already. */
function loadUndici(): Promise<typeof import('undici')> {
  // Node does so when fetch's classes are first touched.
  new Headers().has('any')
  return import('undici')
}

export async function connectorTo(
  url: URL,
  { http = 'auto', ca }: ConnectionOptions,
  isDirect = false,
): Promise<Connect> {
  assertKnown('HTTP version', http, HTTP_VERSIONS)
  const { buildConnector, Client, EnvHttpProxyAgent } = await loadUndici()
  const allowH2 = http !== '1.1'
  const useH2c = http === '2' && url.protocol === 'http:'
  const tls = { allowH2, preferH2: true, useH2c, ...(ca !== undefined && { secureContext: trusting(ca) }) }
  // The probe has limits of its own.
  const options = { allowH2, headersTimeout: 0, bodyTimeout: 0, h2Options: { useH2c } }
  if (!isDirect && PROXY_VARIABLES.some((name) => process.env[name])) {
    return () => new EnvHttpProxyAgent({ ...options, connect: tls, requestTls: tls })
  }
  const connect = buildConnector({ ...tls, timeout: 0 })
  return () => new Client(url.origin, { ...options, connect })
}

function trusting(path: string): ReturnType<typeof createSecureContext> {
  try {
    const pem = readText(path)
    if (!pem.includes('-----BEGIN CERTIFICATE-----')) throw badOption('it holds no PEM certificate')
    return createSecureContext({ ca: [...getCACertificates(), pem] })
  } catch (error) {
    throw located(error, path)
  }
}
