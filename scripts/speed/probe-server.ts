// Streams 50 tokens a second. Each says which connection it is on, and when it was written by the system's clock.
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { openaiChat } from '../../src/dialects/openai-chat.ts'
import type { Json } from '../../src/dialects/dialect.ts'

const server = createServer(async (request, response) => {
  const { max_tokens: outputTokens }: Json = await json(request)
  const [head, tail] = openaiChat.write(` ${request.socket.remotePort} #`).split('#')
  let count = 0
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const timer = setInterval(() => {
    response.write(head + process.hrtime.bigint() + tail)
    if (++count < outputTokens) return
    clearInterval(timer)
    response.end(openaiChat.close?.('', { inputTokens: 1, outputTokens }))
  }, 20)
})
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => process.send?.(server.address()))
