import { pipeline } from 'node:stream/promises'
// import compression from 'compression'
import express from 'express'

// A small gateway in front of a model. Uncomment both compression lines, and the build goes red.
const app = express()
// app.use(compression())
app.post('/v1/chat/completions', express.json({ limit: '5mb' }), (request, response) => {
  const left = new AbortController()
  response.on('close', () => left.abort())
  fetch(process.env.MODEL_URL + request.path, {
    method: 'POST',
    body: JSON.stringify(request.body),
    signal: left.signal,
  })
    .then((reply) => pipeline(reply.body, response.status(reply.status).type(reply.headers.get('content-type'))))
    .catch(() => response.destroy())
})
app.listen(Number(process.env.PORT), '127.0.0.1')
