import { createReadStream } from 'node:fs'
import { createServer, request } from 'node:http'

/** Serves the chat page, and passes its requests on to a model. */
export function app(modelUrl) {
  return createServer((incoming, outgoing) => {
    if (incoming.method === 'POST')
      incoming.pipe(request(modelUrl, { method: 'POST' }, (reply) => reply.pipe(outgoing)))
    else createReadStream(new URL('chat.html', import.meta.url)).pipe(outgoing.setHeader('content-type', 'text/html'))
  })
}
