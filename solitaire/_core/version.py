"""The one place that states it: pyproject.toml reads it here."""

VERSION = "2.0.0"
