"""A point worth making about a trace, weighed by how much it tends to surprise."""

from enum import IntEnum

from msgspec import Struct

from rulings.teaching.results import Remark

MOST_OUTCOMES_SEARCHED = 40  # An effect on hundreds of objects makes its point with the first few.


class Weight(IntEnum):
    ASIDE = 1
    PLAIN = 10  # just what an effect did
    BASIC = 20
    SEQUENCE = 30
    NOTABLE = 45  # from here up, worth adding to an answer that already has its reason
    LAYER_ONE = 50
    EARLIER_LAYER = 58
    ORDER = 64
    MISSED = 72
    DEPENDENCY = 82
    OUTLIVES = 88
    VANISHED = 95


class Point(Struct, frozen=True):
    weight: Weight
    remark: Remark
    general: bool = False  # it states a rule, and names no card, so away from its entry it needs introducing
