"""Typed calls from Python to JavaScript. The game makes none, and the real module needs inspect."""

no_default = object()
default_signature = object()
