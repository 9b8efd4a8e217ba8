"""Sampling and printing."""

from math import ceil, sqrt
from statistics import mean, stdev

from solitaire._games import variant_at


def percentile(values, part):
    ordered = sorted(values)
    return ordered[max(0, ceil(part * len(ordered)) - 1)] if ordered else float("nan")


def share(count, total):
    return f"{100 * count / total:.0f}% of {total}" if total else ""


def sample(options, size):
    return range(options.first, options.first + max(2, round(size * options.share)))


def chosen(options, keys):
    return [variant_at(key) for key in keys if not options.only or key in options.only]


def title(variant):
    options = (f"{name} {value}" for name, value in variant.stated_options.items())
    return " ".join((variant.game.name, *options))


def heading(text, *columns):
    print(f"\n## {text}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def with_error(values):
    return f"{100 * mean(values):.1f} ± {100 * stdev(values) / sqrt(len(values)):.1f}"
