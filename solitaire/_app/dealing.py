"""Finding deals that the solver has confirmed."""

from collections.abc import Generator, Iterator
from time import perf_counter
from typing import TypeAlias

from solitaire._app.jobs import NEWS, Jobs
from solitaire._app.tables import Dealing
from solitaire._coach.dealer import Confirmed, confirmed_deal, random_deals
from solitaire._core.game import Variant

_NEWS_EVERY = 0.25  # seconds
_RATING_SECONDS = 10.0

_Order: TypeAlias = tuple[Variant, str | None]  # with the band


def waiting(table: Dealing) -> Iterator[int]:
    """The job that runs a table's search until it finds a deal, or time is up."""
    started = reported = perf_counter()
    limit = table.variant.dealing.seconds + (_RATING_SECONDS if table.band else 0)
    # A daily deal must be the same for everyone, so no clock cuts it short.
    while (now := perf_counter()) - started < limit or table.daily:
        if now - reported > _NEWS_EVERY:
            table.share_of_wait, reported = min(1, (now - started) / limit), now
            yield NEWS
        try:
            yield next(table.search)
        except StopIteration as found:
            table.found = found.value
            break
    table.is_over = True


class Dealer:
    """Where the search is long, it finds the next deal while this one is played."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._ahead: tuple[_Order, Generator[int, None, Confirmed]] | None = None
        self._ready: dict[_Order, Confirmed] = {}

    def order(self, variant: Variant, band: str | None) -> Dealing:
        order = variant, band
        self._jobs.cancel("next deal")
        ahead, self._ahead = self._ahead, None
        takes_over = ahead and ahead[0] == order
        search = ahead[1] if ahead and takes_over else confirmed_deal(variant, random_deals(), band)
        table = Dealing(variant, search, band)
        table.found = self._ready.pop(order, None)
        table.is_over = table.found is not None
        return table

    def look_ahead(self, variant: Variant, band: str | None) -> None:
        order = variant, band
        is_sought = order in self._ready or (self._ahead and self._ahead[0] == order)
        if variant.dealing.ahead and not is_sought:
            search = confirmed_deal(variant, random_deals(), band)
            self._ahead = order, search
            self._jobs.start("next deal", self._keep_ready(order, search))

    def _keep_ready(self, order: _Order, search: Generator[int, None, Confirmed]) -> Iterator[int]:
        # Not `yield from`: dropping this job must leave the search open for `order` to take over.
        try:
            while True:
                yield next(search)
        except StopIteration as found:
            self._ready[order], self._ahead = found.value, None
