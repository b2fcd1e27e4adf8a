"""A trigger on entering attached is about the creature that it entered on."""

from tests.rulings.oracle.custom_boards import check_card


def test_moving_the_aura_does_not_change_that_creature():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Watchwolf, as: wolf}
        - {cast: Subject, as: s, targets: [bear]}
        - {attach: s, to: wolf}
        - {trigger: s, expect: {objects: {bear: {tapped: true}, wolf: {tapped: false}}}}"""
    text = "Enchant creature\nWhen this Aura enters attached to a creature, tap that creature."
    check_card(text, steps, "Enchantment — Aura")
