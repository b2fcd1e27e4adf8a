"""Effects that wait for a spell, and those that come with leave to cast one."""

import pytest

from tests.rulings.oracle.custom_boards import check_card

REFUSED = "expect: {refused: true}"


def shows(label, fields):
    return f"expect: {{objects: {{{label}: {{{fields}}}}}}}"


def costs(card, label, cost, player="A"):
    return f"{{cast: {card}, as: {label}, player: {player}, hold: true, {shows(label, f'cost: {cost!r}')}}}"


def test_only_the_next_such_spell_gains_an_ability():
    steps = f"""
        - {{cast: Subject}}
        - {{cast: Giant Growth, expect: {{refused: true}}}}
        - {{cast: Grizzly Bears, as: theirs, player: B, {shows("theirs", "lacks: [flying]")}}}
        - {{cast: Grizzly Bears, as: first, {shows("first", "has: [flying]")}}}
        - {{cast: Grizzly Bears, as: second, {shows("second", "lacks: [flying]")}}}"""
    check_card("The next creature spell you cast this turn has flying.", steps, "Sorcery")


def test_a_granted_ability_triggers_on_that_very_casting():
    steps = """
        - {cast: Subject}
        - {cast: Grizzly Bears, as: bear, hold: true, expect: {triggers: {bear: 1}}}"""
    check_card("The next spell you cast this turn has storm.", steps, "Sorcery")


def test_a_reduction_for_the_next_spell_is_fixed_as_it_begins():
    steps = f"""
        - {{put: Watchwolf, as: wolf}}
        - {{cast: Subject}}
        - {{move: wolf, to: exile}}
        - {costs("Grizzly Bears", "first", "{G}")}
        - {costs("Grizzly Bears", "second", "{1}{G}")}"""
    text = "The next spell you cast this turn costs {X} less to cast, where X is the number of Wolves you control."
    check_card(text, steps, "Sorcery")


def test_a_reduction_counts_the_targets_of_the_spell():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, as: g, targets: [s], hold: true, {shows("g", "cost: '{2}{G}'")}}}"""
    check_card("Each instant spell you cast costs {2} more to cast for each creature it targets.", steps)


def test_a_least_cost_comes_after_every_reduction():
    steps = f"""
        - {{put: Subject}}
        - {costs("Grizzly Bears", "bear", "{3}{G}")}"""
    text = (
        "Each spell that would cost less than four mana to cast costs four mana to cast.\nSpells cost {1} less to cast."
    )
    check_card(text, steps)


def test_the_next_spell_is_copied_as_often_as_a_condition_says():
    text = (
        "Kicker {1}\nWhen this creature enters, copy the next instant spell you cast this turn when you cast it. "
        "If this creature was kicked, copy that spell twice instead."
    )
    steps = f"""
        - {{cast: Subject, as: s, with: [kicker]}}
        - {{trigger: s}}
        - {{cast: Giant Growth, targets: [s], hold: true, expect: {{triggers: {{s: 1}}}}}}
        - {{trigger: s, ability: copy the next, creates: [one, two], {shows("two", "zone: stack")}}}"""
    check_card(text, steps)


@pytest.mark.parametrize(
    ("rider", "fields"),
    [
        ("If that mana is spent on a creature spell, it gains haste until end of turn.", "has: [haste]"),
        ("If that mana is spent on a Bear spell, that creature enters with a +1/+1 counter on it.", "pt: 3/3"),
    ],
)
def test_mana_affects_the_one_spell_that_it_is_spent_on(rider, fields):
    plain = "pt: 2/2, abilities: 0"
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s}}
        - {{cast: Grizzly Bears, as: kept, choose: [keep], {shows("kept", plain)}}}
        - {{cast: Grizzly Bears, as: first, {shows("first", fields)}}}
        - {{cast: Grizzly Bears, as: second, {shows("second", plain)}}}"""
    check_card(f"{{T}}: Add {{G}}. {rider}", steps)


def test_spending_mana_triggers_an_ability():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{activate: s}}
        - {{cast: Giant Growth, targets: [s], hold: true, expect: {{triggers: {{s: 1}}}}}}
        - {{trigger: s, creates: [copy], {shows("copy", "name: Giant Growth, zone: stack")}}}"""
    check_card("{T}: Add {G}. When that mana is spent to cast an instant spell, copy that spell.", steps)


def test_a_triggered_ability_says_how_a_spell_will_enter():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{cast: Watchwolf, as: wolf, hold: true}}
        - {{trigger: s}}
        - {{resolve: wolf, {shows("wolf", "pt: 5/5")}}}"""
    text = "Whenever you cast a Wolf spell, it enters with X +1/+1 counters on it, where X is its mana value."
    check_card(text, steps)


def test_spells_gain_a_way_of_casting_as_they_are_cast():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{cast: Watchwolf, as: wolf, with: [evoke], hold: true, {shows("wolf", "cost: '{4}'")}}}
        - {{move: s, to: exile}}
        - {{resolve: wolf, expect: {{triggers: {{wolf: 1}}}}}}"""
    check_card("Wolf spells you cast gain evoke {4} as you cast them.", steps)


def test_a_permission_has_a_price_and_a_rider():
    text = (
        "You may cast creature spells from your graveyard by paying life equal to its mana value rather than paying "
        "their mana costs. If you cast a Wolf spell this way, it gains haste until end of turn."
    )
    steps = f"""
        - {{put: Subject}}
        - {{put: Watchwolf, as: wolf, zone: graveyard}}
        - {{put: Grizzly Bears, as: bear, zone: graveyard}}
        - {{cast: wolf, {shows("wolf", "has: [haste], zone: battlefield")}}}
        - {{cast: bear, expect: {{players: {{A: {{life: 16}}}}, objects: {{bear: {{lacks: [haste]}}}}}}}}"""
    check_card(text, steps)


def test_a_rider_covers_a_land_that_is_played():
    steps = f"""
        - {{put: Subject}}
        - {{put: Forest, as: land, zone: graveyard}}
        - {{play: land, {shows("land", "has: [hexproof]")}}}"""
    check_card("You may play a land from your graveyard. If you do, it gains hexproof.", steps)


@pytest.mark.parametrize("when", ["", " this turn"])
def test_a_spell_cast_from_the_graveyard_is_exiled_instead(when):
    text = (
        f"{{1}}: You may cast target instant card from your graveyard{when}. "
        "If that spell would be put into your graveyard, exile it instead."
    )
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Giant Growth, as: g, zone: graveyard}}
        - {{activate: s, targets: {"[g]" if when else "[g, s]"}}}
        - {{{"cast: g, targets: [s]" if when else "resolve: g"}, {shows("g", "zone: exile")}}}"""
    check_card(text, steps)


def test_leave_to_cast_a_spell_is_used_up():
    steps = f"""
        - {{put: Watchwolf, as: wolf, zone: graveyard, player: B}}
        - {{put: Grizzly Bears, as: bear, zone: graveyard, player: B}}
        - {{cast: Subject, targets: [B]}}
        - {{cast: wolf, player: A, {shows("wolf", "controller: A")}}}
        - {{cast: bear, player: A, {REFUSED}}}"""
    check_card("You may cast a creature spell from target player's graveyard this turn.", steps, "Sorcery")


def test_an_owner_may_cast_an_exiled_card_for_more():
    text = (
        "Exile target creature. For as long as that card remains exiled, its owner may play it. "
        "A spell cast this way costs {2} more to cast."
    )
    steps = f"""
        - {{put: Grizzly Bears, as: bear, player: B}}
        - {{cast: Subject, targets: [bear]}}
        - {{cast: bear, player: A, {REFUSED}}}
        - {{cast: bear, hold: true, {shows("bear", "cost: '{3}{G}'")}}}"""
    check_card(text, steps, "Sorcery")


def test_a_spell_is_cast_from_among_exiled_cards():
    text = "Exile the top two cards of your library. You may cast a Bear spell from among them."
    steps = """
        - {put: Watchwolf, as: wolf, zone: library}
        - {put: Grizzly Bears, as: bear, zone: library}
        - {cast: Subject, choose: [wolf, bear], expect: {objects: {bear: {zone: stack}, wolf: {zone: exile}}}}"""
    check_card(text, steps, "Sorcery")


def test_a_card_that_the_cost_exiled_may_be_played():
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Watchwolf, as: wolf, face_down: manifest}}
        - {{activate: s, paying: [wolf]}}
        - {{cast: wolf, {shows("wolf", "pt: 3/3")}}}"""
    check_card("Exile a face-down creature you control face up: You may play that card this turn.", steps)


def test_a_granted_cost_may_have_a_second_part():
    text = (
        "Each creature card in your graveyard has escape. "
        "The escape cost is equal to the card's mana cost plus exile another card from your graveyard."
    )
    steps = """
        - {put: Subject}
        - {put: Watchwolf, as: wolf, zone: graveyard}
        - {put: Forest, as: land, zone: graveyard}
        - cast: wolf
          with: [escape]
          paying: [land]
          hold: true
          expect: {objects: {wolf: {cost: "{G}{W}"}, land: {zone: exile}}}"""
    check_card(text, steps)


def test_naming_nothing_to_cast_is_flagged():
    steps = f"""
        - {{put: Grizzly Bears, as: bear, zone: hand}}
        - {{cast: Subject, {shows("bear", "zone: hand")}}}"""
    check_card("You may cast a creature spell from your hand.", steps, "Sorcery", warned=True)


def test_the_value_of_x_is_doubled():
    steps = f"""
        - {{put: Subject, as: s, x: 1}}
        - {{cast: Subject, as: big, x: 3, hold: true}}
        - {{trigger: s}}
        - {{resolve: big, {shows("big", "pt: 8/8")}}}"""
    text = "This creature enters with X +1/+1 counters on it.\nWhenever you cast a spell, double the value of X."
    check_card(text, steps, cost="{X}")


def test_leave_to_play_a_card_ends_with_your_next_end_step():
    steps = f"""
        - {{put: Watchwolf, as: wolf, zone: library}}
        - {{put: Grizzly Bears, as: bear, zone: library}}
        - {{end_turn: 1}}
        - {{cast: Subject, player: A}}
        - {{end_turn: 1}}
        - {{cast: wolf, {shows("wolf", "zone: battlefield")}}}
        - {{end_turn: 1}}
        - {{cast: bear, {REFUSED}}}"""
    check_card("Exile the top two cards of your library. You may play them until your next end step.", steps, "Instant")


def test_a_spell_exiled_with_it_goes_to_the_library():
    text = (
        "{1}: Exile target card from a graveyard.\n"
        "Whenever this creature attacks, you may cast an instant spell from among cards exiled with it. "
        "If that spell would be put into a graveyard, put it on the bottom of its owner's library instead."
    )
    steps = f"""
        - {{put: Subject, as: s}}
        - {{put: Giant Growth, as: g, zone: graveyard}}
        - {{activate: s, targets: [g]}}
        - {{trigger: s, choose: [g], targets: [s]}}
        - {{resolve: g, {shows("g", "zone: library")}}}"""
    check_card(text, steps)
