"""What a reader waits for and downloads: a Next click on a crowded table, and the first page of a visit."""

import gzip
import re

from django.test import Client

from lessons.core.models import Visitor
from lessons.sandbox.models import SavedBoard
from lessons.sandbox.runs import run_of
from lessons.sandbox.studies import Study
from rulings.boards.writing import board_to_data
from tests.bench import Figure, milliseconds, p95
from tests.bench.bench_engine import board_of

_SWAP = {"HX-Request": "true", "HX-Target": "stepper"}
_WALKS = 5


def measure():
    saved = SavedBoard.objects.create(owner=Visitor.objects.create(), title="", data=board_to_data(board_of(60, 12)))
    client = Client(headers={"Accept-Encoding": "gzip", "Host": "localhost"})
    page = saved.get_absolute_url()
    yield Figure("First page of a visit, with every file that it loads, compressed", _weight(client, page), "KB", 300)
    times, sizes = [], []

    def click(url):
        sizes.append(len(client.get(url, headers=_SWAP).content))

    steps = [f"{page}?step={stop.key}" for stop in Study(run_of(saved.board)).walk.stops[1:]]
    for url in steps * _WALKS:
        times.append(milliseconds(click, url))
    yield Figure("A Next click on 60 permanents, on the server, p95", p95(times), "ms", 50)
    yield Figure("A Next click on 60 permanents, largest, compressed", max(sizes) / 1000, "KB", 15)


def _weight(client, page):
    html = client.get(page).content
    files = set(re.findall(r'(?:src|href)="(/static/[^"#]+)', gzip.decompress(html).decode()))
    files |= {"/static/fonts/figtree.woff2", "/static/fonts/fraunces.woff2"}
    return (len(html) + sum(len(client.get(path).getvalue()) for path in files)) / 1000
