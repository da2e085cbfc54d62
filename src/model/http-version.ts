const HTTP2_START = 'PRI * HTTP/2.0'
const HTTP1_START = /^[A-Z]+ \S+ HTTP\/1\.\d\r/

/** By a connection's first bytes. Undefined for another protocol. */
export function httpVersionOf(bytes: Buffer): 1 | 2 | undefined {
  const firstLine = bytes.toString('latin1', 0, bytes.indexOf('\n') + 1)
  if (firstLine.startsWith(HTTP2_START)) return 2
  return HTTP1_START.test(firstLine) ? 1 : undefined
}
