"""Ordering deals that the solver has confirmed."""

from collections.abc import Iterator
from typing import TypeAlias

from solitaire._app.jobs import Jobs
from solitaire._coach.dealing import Confirmed, confirmed_deal, random_deals
from solitaire._core.work import Thinking
from solitaire._parts.game import Band, Variant

DealHunt: TypeAlias = Thinking[Confirmed]

_Order: TypeAlias = tuple[Variant, Band | None]


class Dealer:
    """Where the search is long, it finds the next deal while this one is played."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._ahead: dict[_Order, DealHunt] = {}  # one at most
        self._ready: dict[_Order, Confirmed] = {}

    def ready(self, variant: Variant, band: Band | None) -> Confirmed | None:
        return self._ready.pop((variant, band), None)

    def hunt(self, variant: Variant, band: Band | None) -> DealHunt:
        """Return a search for a deal, taking over a matching one that is under way."""
        self._jobs.cancel("next deal")
        under_way, self._ahead = self._ahead.get((variant, band)), {}
        return under_way or confirmed_deal(variant, random_deals(), band)

    def look_ahead(self, variant: Variant, band: Band | None) -> None:
        order = variant, band
        if variant.deal_search.ahead and order not in self._ready and order not in self._ahead:
            self._ahead = {order: confirmed_deal(variant, random_deals(), band)}
            self._jobs.start("next deal", self._keep_ready(order, self._ahead[order]))

    def _keep_ready(self, order: _Order, hunt: DealHunt) -> Iterator[int]:
        # Not `yield from`: dropping this job must leave the search open to be taken over.
        try:
            while True:
                yield next(hunt)
        except StopIteration as found:
            self._ready[order], self._ahead = found.value, {}
