"""`python -m tests.bench [NAME ...]` prints each figure beside its target, and fails if any is over."""

import importlib
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import django

from tests.site import scratch_database


def run(name, folder, database):
    os.environ.update(database, SEVEN_LAYERS_DATA=folder, DJANGO_SETTINGS_MODULE="lessons.settings")
    django.setup()
    from lessons.core.database import migrate_if_needed

    migrate_if_needed()
    holds = True
    for figure in importlib.import_module(f"tests.bench.bench_{name}").measure():
        print(f"  {figure}", flush=True)
        holds &= figure.holds
    return holds


def main(names):
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    if set(names) - set(known):
        sys.exit(f"The benchmarks are: {', '.join(known)}.")
    holds = True
    for name in names or known:
        print(name, flush=True)
        with (
            tempfile.TemporaryDirectory() as folder,
            scratch_database() as database,
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process,
        ):
            holds &= process.submit(
                importlib.import_module("tests.bench.__main__").run, name, folder, database
            ).result()
    sys.exit(0 if holds else 1)


if __name__ == "__main__":
    main(sys.argv[1:])
