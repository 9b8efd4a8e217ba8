"""All that the page calls: a JSON request in, a JSON reply out. See docs/architecture.md."""

import gc
import json

from solitaire._bridge.commands import answer
from solitaire._bridge.desk import Desk


class Bridge:
    def __init__(self) -> None:
        self._desk = Desk()

    def __call__(self, text: str) -> str:
        request = json.loads(text)
        if request.get("afresh") and self._desk.shelf.texts:  # all of storage is sent again
            self._desk = Desk()
            gc.collect()  # the worker keeps the collector off
        return json.dumps(answer(self._desk, request), separators=(",", ":"))
