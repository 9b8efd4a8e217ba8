"""The one place that states it: pyproject.toml reads it here."""

VERSION = "1.1.0"
