"""Generating questions on the starter cards: how many different boards come out, and how quickly."""

import time
from collections import defaultdict

from rulings.teaching.questions.generator import generate
from rulings.teaching.questions.pool import starter_pool
from rulings.teaching.questions.skills import SKILLS
from tests.bench import Figure, milliseconds, p95

SEEDS = 2000
LEAST_BOARDS = 1500
LEAST_A_SKILL = 30


def shape(board, pool):
    """The board with every vanilla creature made the same, even one that the question is about."""
    vanilla = set(pool.having("vanilla"))

    def blurred(value):
        if isinstance(value, dict):
            return tuple((key, blurred(item)) for key, item in value.items())
        if isinstance(value, list):
            return tuple(map(blurred, value))
        return "a vanilla creature" if value in vanilla else value

    return blurred(board)


def measure():
    yield Figure("finding the starter cards' roles", milliseconds(starter_pool), "ms")
    pool, times, boards = starter_pool(), [], defaultdict(set)
    for seed in range(SEEDS):
        start = time.perf_counter()
        question = generate(pool, seed)
        times.append((time.perf_counter() - start) * 1000)
        boards[question.skill].add(shape(question.board, pool))
    distinct, fewest = len(set().union(*boards.values())), min(len(boards[skill]) for skill in SKILLS)
    yield Figure(f"a question, p95 of {SEEDS:,} seeds", p95(times), "ms", 100)
    yield Figure(f"seeds that repeat a board ({distinct:,} are distinct)", SEEDS - distinct, "", SEEDS - LEAST_BOARDS)
    short = sum(len(boards[skill]) < LEAST_A_SKILL for skill in SKILLS)
    yield Figure(f"skills with under {LEAST_A_SKILL} boards (the fewest is {fewest})", short, "", 0)
