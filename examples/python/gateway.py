"""A small gateway in front of a model. `sh gate.sh` gates it, with nginx in front."""

import asyncio
import os

import httpx
from starlette.applications import Starlette
from starlette.responses import StreamingResponse
from starlette.routing import Route

from record_streams import RecordStreams

model = httpx.AsyncClient(base_url=os.environ["MODEL_URL"], timeout=60, trust_env=False)
# Without this header nginx buffers the stream. Take it out, and the build goes red.
HEADERS = {"X-Accel-Buffering": "no"}


async def chat(request):
    body = await request.json()

    async def relay(send):
        async with model.stream("POST", request.url.path, json=body) as reply:
            response = StreamingResponse(reply.aiter_raw(), reply.status_code, HEADERS, reply.headers["content-type"])
            await response.stream_response(send)

    async def respond(_scope, receive, send):
        # Starlette lets a handler run on when its user leaves. After the body, that is all there is to receive.
        tasks = [asyncio.create_task(relay(send)), asyncio.create_task(receive())]
        done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in pending:
            task.cancel()
        await asyncio.gather(*done)

    return respond


app = Starlette(routes=[Route("/v1/chat/completions", chat, methods=["POST"])])
if "RECORDS" in os.environ:
    app = RecordStreams(app, path=os.environ["RECORDS"])
