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
    choices = event_of(data).get("choices") or [{}]
    return (choices[0].get("delta") or {}).get("content")


def event_of(data):
    """An event's JSON object. Other data, such as `ping` or `[DONE]`, gives an empty one."""
    try:
        event = json.loads(data)
    except ValueError:
        return {}
    return event if isinstance(event, dict) else {}


def events_in(chunks):
    """Yields (elapsed_ns, name, data) for each data line of (elapsed_ns, bytes) pairs."""
    decoder, rest, name = codecs.getincrementaldecoder("utf-8")("replace"), "", None
    for elapsed_ns, body in chunks:
        *lines, rest = (rest + decoder.decode(body)).split("\n")
        for line in lines:
            field, _, value = line.strip().partition(":")
            if field == "data":
                yield elapsed_ns, name, value.strip()
            elif field == "event" or not line.strip():
                name = value.strip()


class RecordStreams:
    def __init__(self, app, path, text_of=openai_text):
        self.app, self.path, self.text_of = app, path, text_of

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        start_ns, started_at = time.monotonic_ns(), datetime.now(timezone.utc).isoformat()
        chunks, is_open = [], False
        inbox = asyncio.Queue(maxsize=1)

        def end(**ending):
            """The first ending counts. What the app does afterwards, as in a background task, is no part of the reply."""
            nonlocal is_open
            if is_open:
                is_open = False
                record = {"started_at": started_at, "total_ns": time.monotonic_ns() - start_ns, **ending}
                # In a thread, so that neither the work nor a fault in it reaches a reply.
                asyncio.get_running_loop().run_in_executor(None, self.write, record, chunks)

        async def listen():
            """A server tells only whoever asks that the client has left, and many apps never ask."""
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    end(outcome="cancelled")
                await inbox.put(message)

        async def stamping_send(message):
            nonlocal is_open
            if message["type"] == "http.response.start":
                headers = {name.lower(): value.lower() for name, value in message.get("headers", [])}
                is_open = b"text/event-stream" in headers.get(b"content-type", b"")
            elif is_open and message["type"] == "http.response.body":
                chunks.append((time.monotonic_ns() - start_ns, message.get("body", b"")))
                if not message.get("more_body"):
                    end(outcome="ok")
            try:
                await send(message)
            except OSError:
                # Newer servers also raise this for a client that has left.
                end(outcome="cancelled")
                raise

        listener = asyncio.ensure_future(listen())
        try:
            await self.app(scope, inbox.get, stamping_send)
        except Exception as error:
            # Its message may quote a prompt or a key, so only its kind is kept.
            end(outcome="error", error=type(error).__name__)
            raise
        finally:
            listener.cancel()
            end(outcome="cancelled")

    def write(self, record, chunks):
        arrivals = []
        for elapsed_ns, name, data in events_in(chunks):
            event = event_of(data)
            if name == "error" or event.get("error") or event.get("type") == "error":
                record.update(outcome="error", error="the server sent an error")
                break
            if data == "[DONE]" and record["outcome"] == "cancelled":
                # Clients hang up as soon as they have the end signal.
                record["outcome"] = "ok"
            if text := self.text_of(data):
                arrivals.append((elapsed_ns, text))
        with open(self.path, "ab", buffering=0) as file:
            file.write(json.dumps({**record, "tokens": tokens_without_text(arrivals)}).encode() + b"\n")
