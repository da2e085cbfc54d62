import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { parseRecord } from '../../src/index.ts'
import { ROOT, scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { daemon } from '../support/servers.ts'

const python = findProgram('python3', (path) => spawnSync(path, ['-c', 'import starlette, uvicorn']).status === 0)

const SERVER = String.raw`import asyncio, os, sys, uvicorn
sys.path.append(sys.argv[2])
from record_streams import RecordStreams
from starlette.background import BackgroundTask
from starlette.responses import StreamingResponse

TEXT = b'data: {"choices":[{"delta":{"content":"Hi "}}]}\n\n'
ERROR = b'data: {"error":{"message":"PRIVATE"}}\n\n'

async def events(*extra, count=2):
    for event in [TEXT, *extra, *[TEXT] * (count - 1), b"data: [DONE]\n\n"]:
        yield event
        await asyncio.sleep(0.01)

def bare(count):
    """As Django does, it writes header names in capitals. It never asks whether the client is there."""
    async def respond(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": [(b"Content-Type", b"text/event-stream")]})
        async for event in events(count=count):
            await send({"type": "http.response.body", "body": event, "more_body": True})
        await send({"type": "http.response.body"})
    return respond

def streamed(body, **more):
    return StreamingResponse(body, media_type="text/event-stream", **more)

RESPONSES = {
    "capitals": lambda: bare(2),
    "background": lambda: streamed(events(), background=BackgroundTask(asyncio.sleep, 3600)),
    "error": lambda: streamed(events(ERROR)),
    "ping": lambda: streamed(events(b"data: ping\n\ndata: 7\n\n")),
    "leaves": lambda: streamed(events(count=100_000)),
    "leaves-unasked": lambda: bare(100_000),
}

async def app(scope, receive, send):
    name = scope["path"][1:]
    await RecordStreams(RESPONSES[name](), f"{sys.argv[3]}/{name}")(scope, receive, send)

# The background task never ends, so a graceful stop would not either.
uvicorn.Server.handle_exit = lambda *_: os._exit(0)
uvicorn.run(app, port=int(sys.argv[1]), lifespan="off", log_level="critical")`

describe.skipIf(!python)('the ASGI middleware under uvicorn', () => {
  const folder = scratch()
  let server: Promise<string> | undefined

  test.for<[string, string, number?]>([
    ['capitals', 'ok', 2],
    ['background', 'ok', 2],
    ['error', 'error', 1],
    ['ping', 'ok', 2],
    ['leaves', 'cancelled'],
    ['leaves-unasked', 'cancelled'],
  ])('%s is recorded as %s', async ([name, outcome, tokens]) => {
    server ??= daemon(python, (port) => ['-B', '-c', SERVER, String(port), join(ROOT, 'examples/python'), folder.root])
    const response = await fetch(`${await server}/${name}`, { method: 'POST', body: '{}' })
    await (tokens === undefined ? response.body!.cancel() : response.text())
    const record = await vi.waitFor(() => parseRecord(folder.read(name)), 30_000)
    expect(record).toMatchObject({ outcome, ...(tokens && { tokens: { length: tokens } }) })
    expect(folder.read(name)).not.toContain('PRIVATE')
  })
})
