import { mockModel } from 'streamfeel/ai-sdk'
import { test, transform } from 'streamfeel/vitest'
import { expect } from 'vitest'
import { chat } from './route.ts'

const route = transform(async (tokens) => {
  const request = new Request('http://localhost/chat', { method: 'POST', body: JSON.stringify({ prompt: 'Hello' }) })
  return (await chat(request, mockModel(tokens))).body!
})

// smoothStream waits for white space, so Chinese comes a paragraph at a time.
test.for(['english', 'code', 'chinese'] as const)('%s', async (workload, { stream }) => {
  expect(await stream('smoothStream', route, { workload })).toMatchBaseline()
})
