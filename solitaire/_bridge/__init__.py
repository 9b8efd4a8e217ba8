"""All that the page calls: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from solitaire._bridge.commands import answer
from solitaire._bridge.desk import Desk


class Bridge:
    def __init__(self) -> None:
        self._desk = Desk()

    def __call__(self, text: str) -> str:
        request = json.loads(text)
        if request.get("afresh"):  # the page will send all of storage again
            self._desk = Desk()
        return json.dumps(answer(self._desk, request), separators=(",", ":"))
