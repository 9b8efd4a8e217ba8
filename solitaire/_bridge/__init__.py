"""All that the page calls: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from solitaire._bridge.commands import answer
from solitaire._bridge.desk import Desk


class Bridge:
    def __init__(self) -> None:
        self._desk = Desk()

    def __call__(self, request: str) -> str:
        return json.dumps(answer(self._desk, json.loads(request)), separators=(",", ":"))
