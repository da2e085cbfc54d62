"""ASGI middleware that writes a streamfeel timing record, without text, for each streamed reply.

    app = RecordStreams(app, path="records.jsonl")      # FastAPI, Starlette, Django or Quart
    npx streamfeel analyze records.jsonl
"""

import asyncio
import codecs
import json
import re
import time
from datetime import datetime, timezone

# "don't" and "3.14" are one word each. For scripts without spaces, such as Chinese, use PyICU's word BreakIterator.
WORD = re.compile(r"\w+(?:(?:['’.]|(?<=\d),(?=\d))\w+)*")


def tokens_without_text(arrivals):
    """Turns (elapsed_ns, text) pairs into tokens. Whether a token ends a word depends on the text after it."""
    words = list(WORD.finditer("".join(text for _, text in arrivals)))
    inside_a_word = {offset for word in words for offset in range(word.start() + 1, word.end())}
    first_word_start = words[0].start() if words else float("inf")
    tokens, end = [], 0
    for index, (elapsed_ns, text) in enumerate(arrivals):
        end += len(text)
        token = {"index": index, "elapsed_ns": elapsed_ns, "characters": len(text)}
        token["word_boundary"] = end not in inside_a_word
        if end <= first_word_start:
            token["before_first_word"] = True
        tokens.append(token)
    return tokens


def openai_text(data):
    """The text in one server-sent event. Pass your own as `text_of` for another format."""
    choices = [] if data == "[DONE]" else json.loads(data).get("choices") or []
    return choices[0].get("delta", {}).get("content") if choices else None


class RecordStreams:
    def __init__(self, app, path, text_of=openai_text):
        self.app, self.path, self.text_of = app, path, text_of

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        start_ns = time.monotonic_ns()
        record = {"started_at": datetime.now(timezone.utc).isoformat(), "outcome": "cancelled"}
        chunks, is_stream = [], False

        async def stamping_send(message):
            nonlocal is_stream
            if message["type"] == "http.response.start":
                is_stream = b"text/event-stream" in dict(message.get("headers", [])).get(b"content-type", b"")
            elif is_stream and message["type"] == "http.response.body":
                chunks.append((time.monotonic_ns() - start_ns, message.get("body", b"")))
                if not message.get("more_body"):
                    record["outcome"] = "ok"
            await send(message)

        try:
            await self.app(scope, receive, stamping_send)
        except Exception as error:
            # Its message may quote a prompt or a key, so only its kind is kept.
            record.update(outcome="error", error=type(error).__name__)
            raise
        finally:
            if is_stream:
                record["total_ns"] = time.monotonic_ns() - start_ns
                # In a thread, so that neither the work nor a fault in it reaches a reply.
                asyncio.get_running_loop().run_in_executor(None, self.write, record, chunks)

    def write(self, record, chunks):
        decoder, rest, arrivals = codecs.getincrementaldecoder("utf-8")("replace"), "", []
        for elapsed_ns, body in chunks:
            *lines, rest = (rest + decoder.decode(body)).split("\n")
            texts = [self.text_of(line[5:].strip()) for line in lines if line.startswith("data:")]
            arrivals += [(elapsed_ns, text) for text in texts if text]
        with open(self.path, "ab", buffering=0) as file:
            file.write(json.dumps({**record, "tokens": tokens_without_text(arrivals)}).encode() + b"\n")
