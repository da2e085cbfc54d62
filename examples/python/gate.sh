#!/bin/sh
# Needs nginx, and the Python packages starlette, httpx and uvicorn. Add -u to accept a change.
export PORT="${PORT:-8380}" MODEL_PORT="${MODEL_PORT:-8381}"
export MODEL_URL="http://127.0.0.1:$MODEL_PORT"
exec npx streamfeel gate "http://127.0.0.1:$PORT/v1/chat/completions" --dialect openai-chat \
  --start 'sh start.sh' --upstream-port "$MODEL_PORT" --concurrency 8 --requests 24 --baseline baseline.json "$@"
