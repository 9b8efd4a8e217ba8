"""The commands of the Progress screen."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.progress.view import Standing
from solitaire._app.protocol import FocusRequest, Outcome, ProgressRequest
from solitaire._app.table import Table
from solitaire._games import variant_at, variants


def progress(app: App, table: Table, request: ProgressRequest) -> Outcome:
    """The page asks again while games are waiting to be analysed."""
    variant = variant_at(request.get("variant", table.variant.key))
    app.analyst.catch_up_on(variant)
    standing, course = Standing(app, variant), app.notebook.course
    if standing.headline and not standing.waiting:
        app.notebook.keep_course(
            course._replace(seen=course.seen | {variant.key: standing.headline})
        )
    played = (each for each in variants() if each is table.variant or app.history.has_play_of(each))
    return {"progress": standing.view(), "variants": [each.key for each in played]}


def focus(app: App, table: Table, request: FocusRequest) -> Outcome:
    course, key = app.notebook.course, variant_at(request["variant"]).key
    others = {name: theme for name, theme in course.focus.items() if name != key}
    chosen = {key: request["theme"]} if request["theme"] else {}
    app.notebook.keep_course(course._replace(focus=others | chosen))
    return progress(app, table, {"variant": key})


COMMANDS = {"progress": needs(Table, progress), "focus": needs(Table, focus)}
