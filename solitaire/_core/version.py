"""The version is stated only here, and pyproject.toml reads it."""

VERSION = "2.0.0"
