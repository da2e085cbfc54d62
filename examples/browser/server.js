import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { convertToModelMessages, streamText } from 'ai'
import { build } from 'esbuild'
import express from 'express'

const model = createOpenAICompatible({ name: 'local', baseURL: process.env.OPENAI_BASE_URL })('chat')
const bundle = await build({ entryPoints: ['chat.jsx'], bundle: true, minify: true, jsx: 'automatic', write: false })
const PAGE =
  '<!doctype html><meta charset="utf-8"><title>Chat</title><div id="app"></div><script src="/chat.js"></script>'

express()
  .get('/', (_, response) => response.send(PAGE))
  .get('/chat.js', (_, response) => response.type('js').send(bundle.outputFiles[0].text))
  .post('/api/chat', express.json(), (request, response, next) => {
    const left = new AbortController()
    response.on('close', () => left.abort())
    convertToModelMessages(request.body.messages)
      .then((messages) =>
        streamText({ model, messages, abortSignal: left.signal }).pipeUIMessageStreamToResponse(response),
      )
      .catch(next)
  })
  .listen(Number(process.env.PORT), '127.0.0.1')
