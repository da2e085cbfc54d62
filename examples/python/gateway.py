"""A small gateway in front of a model. `sh gate.sh` gates it, with nginx in front."""

import os

import httpx
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.responses import StreamingResponse
from starlette.routing import Route

from record_streams import RecordStreams

model = httpx.AsyncClient(base_url=os.environ["MODEL_URL"], timeout=60, trust_env=False)
# Without this header nginx buffers the stream. Take it out, and the build goes red.
HEADERS = {"X-Accel-Buffering": "no"}


async def chat(request):
    reply = await model.send(model.build_request("POST", request.url.path, json=await request.json()), stream=True)
    close = BackgroundTask(reply.aclose)
    return StreamingResponse(reply.aiter_raw(), reply.status_code, HEADERS, reply.headers["content-type"], close)


app = Starlette(routes=[Route("/v1/chat/completions", chat, methods=["POST"])])
if "RECORDS" in os.environ:
    app = RecordStreams(app, path=os.environ["RECORDS"])
