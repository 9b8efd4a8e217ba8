"""The page's side of the bridge, with a dictionary for storage."""

import json

from solitaire._app import Bridge
from solitaire._app.table_view import cards_in
from solitaire._core.english import english
from solitaire._notation.moves import read_move


class Client:
    def __init__(self, link="", storage=None):
        self.storage = {} if storage is None else storage
        self.notices = []
        self.view = {}
        self._known = {}
        self._bridge = Bridge()
        self.send("open", link=link)

    def _ask(self, request):
        keys = {*self.storage, *self._known}
        changes = {
            k: self.storage.get(k) for k in keys if self.storage.get(k) != self._known.get(k)
        }
        request = {"at": self.view.get("at"), "ms": 0, "storage": changes, **request}
        reply = json.loads(self._bridge(json.dumps(request)))
        for key, text in reply["writes"]:
            self.storage.pop(key) if text is None else self.storage.update({key: text})
        self._known = dict(self.storage)
        self.view = reply["view"] or self.view
        self.notices += map(english, reply["notices"])
        reply["said"] = english(reply["message"]["text"]) if "message" in reply else ""
        return reply

    def send(self, op, wait=True, **fields):
        reply = latest = self._ask({"op": op, **fields})
        while wait and latest["busy"]:
            latest = self._ask({"op": "work"})
        return reply

    def play(self, moves, **fields):
        for word in moves.split():
            game = self._bridge.app.table.game
            source, target, size = read_move(game.rules, game.state, word)
            cards = cards_in(game.rules, game.state, source)
            lifted = {"index": len(cards) - size, "card": cards[-size] if size else ""}
            reply = self.send("move", source=source, target=target, **lifted, **fields)
        return reply

    def record(self):
        records = self.send("statistics")["statistics"]
        return next(record for record in records if record["variant"] == self.view["variant"])
