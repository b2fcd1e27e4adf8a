"""Importing and searching the whole card pool: the real one beside the repository, or else one of its size."""

import gzip
import json
import random
import resource
import subprocess
import sys

from django.conf import settings

from lessons.catalog.source import site_cards
from rulings.cards import card_to_scryfall, starter_cards
from tests.bench import ROOT, SHARED, Figure, milliseconds, p95

POOL_SIZE = 35_000


def card_pool():
    real = SHARED / "data" / "oracle-cards.jsonl.gz"
    if real.exists():
        return real
    chance, cards = random.Random(1), [card for card in starter_cards() if len(card.faces) == 1]
    words = [word for card in cards for word in card.name.split()]
    path = settings.DATA_DIR / "pool.jsonl.gz"
    with gzip.open(path, "wt") as file:
        for _ in range(POOL_SIZE):
            record = card_to_scryfall(chance.choice(cards)) | {"name": " ".join(chance.sample(words, 3))}
            print(json.dumps(record), file=file)
    return path


def queries(names):
    """A third each of beginnings, whole names, and names with two letters swapped."""
    chance = random.Random(1)
    for name in chance.sample([name.lower() for name in names if len(name) > 5], 200):
        slip = chance.randrange(1, len(name) - 1)
        yield from (name[: chance.randint(1, 8)], name, name[:slip] + name[slip + 1] + name[slip] + name[slip + 2 :])


def peak_megabytes(who):
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure():
    command = [sys.executable, ROOT / "manage.py", "import_cards", card_pool()]
    took = milliseconds(lambda: subprocess.run(command, check=True, capture_output=True))
    yield Figure("import_cards, whole pool", took / 1000, "s", 30)
    yield Figure("import_cards, peak memory", peak_megabytes(resource.RUSAGE_CHILDREN), "MB", 300)
    yield Figure("loading and indexing the catalog", milliseconds(lambda: site_cards().suggest("warm up")), "ms")
    typed = list(queries(card.name for card in site_cards()))
    times = [milliseconds(lambda text: site_cards().suggest(text, 10), text) for text in typed]
    yield Figure(f"search of {len(site_cards()):,} cards, p95 of {len(times)} queries", p95(times), "ms", 30)
    yield Figure("a process holding the catalog, peak memory", peak_megabytes(resource.RUSAGE_SELF), "MB", 250)
