"""The commands that the page sends by itself."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.protocol import Outcome, Plain
from solitaire._app.table import Table


def work(app: App, table: Table, _: Plain) -> Outcome:
    """Do one slice of the most urgent job."""
    if not app.jobs:
        app.analyst.begin_next()
    has_news = app.jobs.work()
    outcome = table.after_work()
    return {"unchanged": not has_news} if outcome is None else outcome


def sync(_: App, __: Table, ___: Plain) -> Outcome:
    """Every request takes in what has changed in storage; this one does nothing else."""
    return {}


def pause(_: App, table: Table, __: Plain) -> Outcome:
    table.keep_time()
    return {}


COMMANDS = {
    "work": needs(Table, work),
    "sync": needs(Table, sync, "slow"),
    "pause": needs(Table, pause),
}
