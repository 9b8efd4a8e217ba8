"""Benchmarks: `tests/run benchmark`. They print figures and never fail on a time."""
