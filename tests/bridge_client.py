"""The page's side of the bridge, with a dictionary for storage."""

import json
from base64 import b64encode
from contextlib import suppress
from itertools import count

from solitaire._app import Bridge
from solitaire._app.app import App
from solitaire._app.cards_view import cards_in
from solitaire._app.records.commands import _figures
from solitaire._coach.weight_files import positions_file, weights_file
from solitaire._core.english import english
from solitaire._core.errors import MoveError
from solitaire._core.state import TAP, Move
from solitaire._games import variant_at
from solitaire._saves.game import GAMES_FOLDER

_clock = count(1_800_000_000_000, 1000)


def named_move(line, word):
    """Also one that the rules refuse: the page sends those too."""
    with suppress(MoveError):
        return line.variant.notation.read_move(line.state, word)
    return TAP if word == "s" else Move(*word)


class Client:
    def __init__(self, link="", storage=None, today="2027-01-10", has_weights=True):
        self.has_weights = has_weights  # Like the page, it then sends those that are wanted.
        self.storage = {} if storage is None else storage
        self.today = today
        self.notices = []
        self.writes = []
        self.view = {}
        self._known = {}  # the values that Python has been sent
        self._unread = set()
        self._bridge = Bridge()
        self.send("open", link=link)

    @property
    def game(self):
        return self._bridge.app.table.saved_game

    @property
    def line(self):
        return self._bridge.app.table.line

    @property
    def mode(self):
        return self.view["mode"]

    @property
    def games_read(self):
        return [key for key in self._known if key.startswith(GAMES_FOLDER)]

    def _news(self, wanted=()):
        cold = {key for key in self.storage if key.startswith(GAMES_FOLDER)}
        cold -= {*self._known, *wanted}
        keys = {*self.storage, *self._known, *self._unread} - cold
        changes = {
            key: self.storage.get(key)
            for key in keys
            if key in self._unread or self.storage.get(key) != self._known.get(key)
        }
        unread, self._unread = cold - self._unread, cold
        self._learn(changes.items())
        return {"storage": changes, "unread": sorted(unread)}

    def _learn(self, values):
        for key, text in values:
            self._unread.discard(key)
            self._known.pop(key, None) if text is None else self._known.update({key: text})

    def _ask(self, request):
        request = {
            "at": self.view.get("at"),
            "ms": 0,
            "now": next(_clock),
            "today": self.today,
            **request,
        }
        reply = {"needs": []}
        while "needs" in reply:
            reply = json.loads(self._bridge(json.dumps(request | self._news(reply["needs"]))))
        for key, text in reply["writes"]:
            self.storage.pop(key, None) if text is None else self.storage.update({key: text})
        self._learn(reply["writes"])
        self.writes += reply["writes"]
        self.view = reply["view"] or self.view
        self.notices += map(english, reply["notices"])
        reply["said"] = english(reply["message"]["text"]) if "message" in reply else ""
        return reply

    def send(self, op, wait=True, **fields):
        reply = latest = self._ask({"op": op, **fields})
        while True:
            if self.has_weights and (variant := self.view.get("wantsWeights")):
                weights = b64encode(weights_file(variant_at(variant)).read_bytes()).decode()
                latest = self._ask({"op": "weights", "variant": variant, "base64": weights})
            elif variant := self.view.get("wantsPositions"):
                data = b64encode(positions_file(variant_at(variant)).read_bytes()).decode()
                latest = self._ask({"op": "positions", "variant": variant, "base64": data})
            elif wait and latest["busy"]:
                latest = self._ask({"op": "work"})
            else:
                return reply

    def open(self, link, **fields):
        self.send("open", link=link, **fields)
        return self

    def play(self, moves, **fields):
        for word in moves.split():
            line = self.line
            source, target, size = named_move(line, word)
            cards = cards_in(line.state, source)
            lifted = {"index": len(cards) - size, "card": cards[-size] if size else ""}
            reply = self.send("move", source=source, target=target, **lifted, **fields)
        return reply

    def record(self, variant=None):
        """One that is not listed has not been played."""
        variant = variant or self.view["variant"]
        records = {record["variant"]: record for record in self.send("statistics")["statistics"]}
        return records.get(variant) or _figures(App(), variant_at(variant))

    def counts(self, variant=None):
        record = self.record(variant)
        return record["played"], record["won"], record["streak"]

    def history(self):
        return self.send("history")["history"]
