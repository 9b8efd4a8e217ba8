"""Puts the built site into the wheel, so that an installed `solitaire play` needs no Node."""

import sys
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # the checkout builds its own site
            return
        sys.path.insert(0, self.root)
        from solitaire._site.build import build_if_stale

        build_data["force_include"][str(build_if_stale())] = "solitaire/_site/dist"
