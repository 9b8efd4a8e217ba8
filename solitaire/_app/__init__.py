"""All that the page calls: a JSON request in, a JSON reply out. See docs/architecture.md."""

import gc
import json

from solitaire._app.app import App
from solitaire._app.commands import answer
from solitaire._app.protocol import Envelope


class Bridge:
    def __init__(self) -> None:
        self.app: App | None = None

    def __call__(self, text: str) -> str:
        request: Envelope = json.loads(text)
        if self.app and request.get("afresh"):
            self.app = None
            gc.collect()  # the worker keeps the collector off
        self.app = self.app or App()
        return json.dumps(answer(self.app, request), separators=(",", ":"))
