"""The one place that states it: pyproject.toml reads it here."""

VERSION = "1.2.0"
