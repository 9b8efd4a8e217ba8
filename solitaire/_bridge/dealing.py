"""Waiting for a deal that the solver has confirmed."""

from collections.abc import Callable, Generator, Iterator
from time import perf_counter

from solitaire._bridge.jobs import NEWS, Jobs
from solitaire._dealer import confirmed_deal, daily_deals, random_deals
from solitaire._games.rules import Rules
from solitaire._storage.game import Game
from solitaire._words import say

_NEWS_EVERY = 0.25  # seconds
_RATING_SECONDS = 10.0

_Order = tuple[str, int | None, str | None]  # game, option, band


class Dealing:
    def __init__(self, jobs: Jobs, deliver: Callable[[Game, str], None]) -> None:
        self.rules: Rules | None = None  # the variant being waited for
        self.daily: str | None = None
        self.share_of_wait = 0.0
        self._jobs = jobs
        self._deliver = deliver
        self._ahead: tuple[_Order, Generator[int, None, int]] | None = None
        self._ready: dict[_Order, int] = {}

    def start(self, rules: Rules, band: str | None) -> None:
        order = rules.name, rules.option, band
        self._jobs.cancel("next deal")
        ahead, self._ahead = self._ahead, None
        if order in self._ready:
            self._hand_over(rules, self._ready.pop(order), band)
        elif ahead and ahead[0] == order:
            self._wait(rules, ahead[1], band, None)
        else:
            self._wait(rules, confirmed_deal(rules, random_deals(), band), band, None)

    def start_daily(self, rules: Rules, date: str) -> None:
        self._wait(rules, confirmed_deal(rules, daily_deals(rules.name, date)), None, date)

    def cancel(self) -> None:
        self.rules = self.daily = None
        self._jobs.cancel("deal")

    def give_up(self, reason: str) -> None:
        if rules := self.rules:
            self.cancel()
            self._deliver(Game(rules, next(random_deals())), say(reason))

    def look_ahead(self, rules: Rules, band: str | None) -> None:
        """Where the search is long, find the next deal while this one is played."""
        order = rules.name, rules.option, band
        if rules.deals_ahead and order not in self._ready and (self._ahead or (None,))[0] != order:
            search = confirmed_deal(rules, random_deals(), band)
            self._ahead = order, search
            self._jobs.start("next deal", self._keep_ready(order, search))

    def _keep_ready(self, order: _Order, search: Generator[int, None, int]) -> Iterator[int]:
        # Not `yield from`: dropping this job must leave the search open for `start` to take over.
        try:
            while True:
                yield next(search)
        except StopIteration as found:
            self._ready[order], self._ahead = found.value, None

    def _wait(
        self, rules: Rules, search: Generator[int, None, int], band: str | None, daily: str | None
    ) -> None:
        self.rules, self.daily, self.share_of_wait = rules, daily, 0.0
        self._jobs.start("deal", self._waiting(rules, search, band))

    def _waiting(
        self, rules: Rules, search: Generator[int, None, int], band: str | None
    ) -> Iterator[int]:
        started = reported = perf_counter()
        limit = rules.dealing_seconds + (_RATING_SECONDS if band else 0)
        # A daily deal must be the same for everyone, so no clock cuts it short.
        while (now := perf_counter()) - started < limit or self.daily:
            if now - reported > _NEWS_EVERY:
                self.share_of_wait, reported = min(1, (now - started) / limit), now
                yield NEWS
            try:
                yield next(search)
            except StopIteration as found:
                self._hand_over(rules, found.value, band)
                break
        else:
            self.give_up("no_deal_in_time")
        yield NEWS

    def _hand_over(self, rules: Rules, number: int, band: str | None) -> None:
        game = Game(rules, number)
        game.solvable, game.band, game.daily = True, band, self.daily
        self.cancel()
        self._deliver(game, "")
