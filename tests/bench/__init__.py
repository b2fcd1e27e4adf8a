"""Benchmarks, run by `make bench`. Each `bench_*.py` has a `measure()` that yields Figures.

Each runs in a process of its own, with Django set up on an empty, migrated database.
"""

import statistics
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def holds(self):
        return self.limit is None or self.value <= self.limit

    def __str__(self):
        verdict = "" if self.limit is None else f"{'within' if self.holds else 'OVER'} {self.limit:g}"
        return f"{self.what:<68}{self.value:>9.1f} {self.unit:<4}{verdict}"


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]
