import { pipeline } from 'node:stream/promises'
// import compression from 'compression'
import express from 'express'

/** A small gateway in front of a model. Uncomment both compression lines, and the build goes red. */
export function gateway(modelUrl) {
  const app = express()
  // app.use(compression())
  app.post('/v1/chat/completions', express.json(), (request, response, next) => {
    fetch(modelUrl + request.path, { method: 'POST', body: JSON.stringify(request.body) })
      .then((reply) => pipeline(reply.body, response.status(reply.status).type(reply.headers.get('content-type'))))
      .catch(next)
  })
  return app
}
