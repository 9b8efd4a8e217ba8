"""The page's side of the bridge, with a dictionary for storage."""

import json

from solitaire._bridge import Bridge
from solitaire._bridge.table_view import cards_in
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
        self.view = reply.get("view", self.view)
        self.notices += reply["notices"]
        return reply

    def send(self, op, wait=True, **fields):
        reply = latest = self._ask({"op": op, **fields})
        while wait and latest["busy"]:
            latest = self._ask({"op": "work"})
        return reply

    def play(self, moves, **fields):
        for word in moves.split():
            game = self._bridge._desk.game
            source, target, size = read_move(game.rules, game.state, word)
            cards = cards_in(game.rules, game.state, source)
            lifted = {"index": len(cards) - size, "card": cards[-size] if size else ""}
            reply = self.send("move", source=source, target=target, **lifted, **fields)
        return reply

    def record(self):
        variant = self.view["game"], self.view["option"]
        return next(
            r for r in self.send("statistics")["data"] if (r["game"], r["option"]) == variant
        )
