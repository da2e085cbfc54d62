"""Writes streamfeel timing records as JSON Lines. Try: python3 record.py | npx streamfeel analyze"""

import json
import time


def record(send):
    """Times one streamed request. `send` makes the request and yields its text as it arrives."""
    sent_ns = time.monotonic_ns()
    result = {"tokens": []}
    try:
        for index, text in enumerate(send()):
            result["tokens"].append({"index": index, "elapsed_ns": time.monotonic_ns() - sent_ns, "text": text})
    except OSError as error:
        # A failed stream is a record too. Its message may quote a key, so only its kind is kept.
        result.update(outcome="error", error=type(error).__name__)
    return {**result, "total_ns": time.monotonic_ns() - sent_ns}


def model():
    """Put your own client here."""
    for token in ["Str", "eam", "ing", " fe", "els", " fine", "."]:
        time.sleep(0.02)
        yield token


if __name__ == "__main__":
    for _ in range(5):
        print(json.dumps(record(model)))
