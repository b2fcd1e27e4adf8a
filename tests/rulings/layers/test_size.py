import pytest

from tests.helpers import check

BOARD = """
    rules: "%s"
    steps:
      - {put: Horned Turtle, as: it, counters: {"+1/+0": 1}}
      - {cast: Twisted Image, targets: [it]}
      - {effect: Target creature gets +0/+2 until end of turn., targets: [it]}
      - {cast: Diminish, targets: [it], expect: {objects: {it: {pt: %s}}}}
"""


@pytest.mark.parametrize(("rules", "size"), [("current", "3/2"), ("2008", "1/2")])
def test_the_sublayers_of_each_edition(rules, size):
    check(BOARD % (rules, size))


def test_604_3_a_defining_ability_works_in_every_zone():
    check("""
        - {put: Shock, zone: graveyard}
        - {put: Tarmogoyf, as: it, zone: graveyard, expect: {objects: {it: {pt: 2/3}}}}
    """)


def test_208_3a_a_bonus_waits_on_a_noncreature_permanent():
    check("""
        - {put: Reckoner Bankbuster, as: it, counters: {"+1/+1": 1}, expect: {objects: {it: {pt: null}}}}
        - {activate: it, ability: crew, expect: {objects: {it: {pt: 5/5}}}}
    """)


def test_611_2d_a_resolved_amount_is_fixed_for_each_object():
    check("""
        - {put: Watchwolf, as: wolf}
        - {put: Air Elemental, as: air}
        - effect: Each creature gets +X/+0 until end of turn, where X is its mana value.
          expect: {objects: {wolf: {pt: 5/3}, air: {pt: 9/4}}}
        - {cast: Mirrorweave, targets: [air], expect: {objects: {wolf: {pt: 6/4, mana_value: 5}}}}
    """)
