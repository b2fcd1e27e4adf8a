"""What may be cast, targeted and paid with, and what it costs."""

import pytest

from rulings.oracle.ast.instructions import TargetSpec
from rulings.oracle.reader import read_abilities
from rulings.oracle.trees import find
from tests.rulings.oracle.custom_boards import check_card

REFUSED = "expect: {refused: true}"


def flags(played):
    return [flag.text for result in played.results for flag in result.flags]


def test_an_effect_does_not_cast_a_legendary_sorcery_without_a_legend():
    text = "{1}, Discard this card: You may cast target card from a graveyard without paying its mana cost."
    steps = """
        - {put: Subject, as: s, zone: hand}
        - {put: Subject, as: t, zone: graveyard}
        - {activate: s, targets: [t], expect: {objects: {t: {zone: %s}}}}"""
    check_card(text, steps % "stack", "Sorcery")
    check_card(text, steps % "graveyard", "Legendary Sorcery")


def test_every_target_beyond_the_first_is_charged_for():
    text = "This spell costs {1} more to cast for each target beyond the first.\n"
    steps = """
        - {put: Grizzly Bears, as: b}
        - {cast: Subject, as: s, targets: [b, A, B], hold: true, expect: {objects: {s: {cost: "{3}{G}"}}}}
        - {cast: Subject, as: t, targets: [B], hold: true, expect: {objects: {t: {cost: "{1}{G}"}}}}"""
    check_card(text + "Subject deals 1 damage to each of any number of targets.", steps, "Instant")


def test_paying_no_mana_cost_is_noted():
    steps = "- {cast: Subject, expect: {players: {A: {life: 23}}}}"
    for cost, noted in ("", True), ("{0}", False):
        notes = check_card("You gain 3 life.", steps, "Sorcery", cost=cost).results[-1].outcome.notes
        assert any(note.rule == "118.6" for note in notes) == noted


def test_a_cast_trigger_is_an_ability_and_not_its_spell():
    steps = """
        - {put: Grizzly Bears, as: b}
        - {effect: 'Target creature gains "Whenever this creature becomes the target of a spell, you gain 1 life."',
           targets: [b]}
        - {cast: Subject, as: s, hold: true}
        - {trigger: s, targets: [b], expect: {triggers: {b: 0}, objects: {b: {tapped: true}}}}
        - {cast: Giant Growth, targets: [b], expect: {triggers: {b: 1}}}"""
    check_card("When you cast this spell, tap target creature.", steps)


def test_a_card_with_no_mana_cost_may_be_cast_for_another():
    steps = """
        - {put: Subject, as: s, zone: graveyard}
        - {cast: s, with: [flashback], expect: {players: {A: {life: 23}}}}"""
    check_card("You gain 3 life.\nFlashback {G}", steps, "Sorcery", cost="")


def test_a_held_ability_has_a_cost():
    steps = """
        - {put: Subject, as: s}
        - {activate: s, x: 2, hold: true, as: h, expect: {objects: {h: {cost: "{3}{G}"}}}}"""
    text = "{X}{1}{G}: You gain X life."
    check_card(text, steps)
    cheaper = "Activated abilities of creatures you control cost {1} less to activate."
    assert flags(check_card(f"{text}\n{cheaper}", steps, warned=True)) == [cheaper]


@pytest.mark.parametrize(
    ("text", "life"),
    [("Waterbend {X}: You gain X life. X can't be 0.", 21), ("Pay X life: You gain twice X life.", 20)],
)
def test_x_outside_plain_mana_has_a_default(text, life):
    steps = f"- {{put: Subject, as: s}}\n- {{activate: s, expect: {{players: {{A: {{life: {life}}}}}}}}}"
    assert "give X" in flags(check_card(text, steps, warned=True))[0]


def test_only_the_top_card_pays_a_cost_that_takes_it():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Shock, as: under, zone: graveyard}}
        - {{put: Giant Growth, as: top, zone: graveyard}}
        - {{activate: s, paying: [under], {REFUSED}}}
        - {{activate: s, paying: [top], expect: {{objects: {{top: {{zone: exile}}, under: {{zone: graveyard}}}}}}}}"""
    check_card("Exile the top card of your graveyard: You gain 1 life.", steps)


def test_rebound_triggers_only_for_a_spell_that_resolved():
    steps = f"""
        - {{put: Subject, as: s, zone: exile}}
        - {{trigger: s, {REFUSED}}}
        - {{cast: Subject, as: t}}
        - {{trigger: t}}
        - {{resolve: t, expect: {{players: {{A: {{life: 26}}}}, objects: {{t: {{zone: graveyard}}}}}}}}"""
    check_card("You gain 3 life.\nRebound", steps, "Sorcery")


def test_a_cast_trigger_is_not_a_spell():
    text = "Creatures can't be the targets of spells.\nWhen you cast this spell, tap target creature."
    steps = f"""
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, targets: [s], {REFUSED}}}
        - {{cast: Subject, as: t, hold: true}}
        - {{trigger: t, targets: [s], expect: {{objects: {{s: {{tapped: true}}}}}}}}"""
    check_card(text, steps)


def test_a_ban_on_targeting_keeps_to_its_zone():
    text = "Cards in graveyards can't be the targets of spells or abilities.\n{1}: Exile target card from a graveyard."
    steps = f"""
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, as: g, targets: [s], expect: {{objects: {{s: {{pt: 5/5}}}}}}}}
        - {{activate: s, targets: [g], {REFUSED}}}"""
    check_card(text, steps)


def test_collecting_evidence_goes_by_either_name():
    text = "As an additional cost to cast this spell, you may collect evidence 2.\n"
    steps = """
        - {cast: Subject, as: s, with: [collect evidence], expect: {players: {A: {life: 21}}}}
        - {cast: Subject, with: [evidence], expect: {players: {A: {life: 22}}}}"""
    check_card(text + "If evidence was collected, you gain 1 life.", steps, "Sorcery")


def test_a_listed_name_may_have_and_in_it():
    text = "{1}: Choose a card name that hasn't been chosen from among Shock, Hill and Dale, and Humility."
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s, choose: [Hill and Dale]}}
        - {{activate: s, choose: [Hill and Dale], {REFUSED}}}"""
    check_card(text, steps)


def test_a_target_that_is_spoken_of_is_not_asked_for():
    text = "{1}: If target spell has only one target and that target is a land, "
    text += "change its target to another land."
    assert [spec.text for spec in find(read_abilities(text)[0].parts, TargetSpec)] == ["target spell"]


def test_a_further_target_is_another_player_or_object():
    text = "Subject deals 4 damage to any target, 2 damage to another target, and 1 damage to a third target."
    steps = f"""
        - {{put: Grizzly Bears, as: b}}
        - {{cast: Subject, as: s, targets: [B, B, b], {REFUSED}}}
        - {{cast: Subject, as: t, targets: [B, b, B], {REFUSED}}}
        - {{cast: Subject, targets: [B, b, A], expect: {{players: {{A: {{life: 19}}, B: {{life: 16}}}}}}}}"""
    check_card(text, steps, "Sorcery")


@pytest.mark.parametrize("type_line", ["Instant", "Sorcery", "Enchantment"])
def test_a_spell_that_makes_itself_free_does_so_as_it_is_cast(type_line):
    steps = f"""
        - {{cast: Subject, with: [free], {REFUSED}}}
        - {{put: Forest}}
        - {{cast: Subject, as: s, with: [free], hold: true, expect: {{objects: {{s: {{zone: stack}}}}}}}}"""
    check_card("If you control a Forest, you may cast this spell without paying its mana cost.", steps, type_line)
