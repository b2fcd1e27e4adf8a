"""Changing targets, copying for each target, and abilities on the stack."""

from tests.rulings.oracle.custom_boards import check_card

CREATURES = """
        - {put: Grizzly Bears, as: bear}
        - {put: Watchwolf, as: wolf}"""


def test_changing_a_target_leaves_the_others():
    text = "{1}: Change a target of target spell or ability to this creature.\n{2}: Tap two target creatures."
    steps = f"""{CREATURES}
        - {{put: Subject, as: s}}
        - {{activate: s, ability: Tap, targets: [bear, wolf], hold: true, as: tap}}
        - activate: s
          ability: Change
          targets: [tap]
          choose: [wolf]
          expect: {{objects: {{tap: {{targets: [bear, s]}}}}}}
        - {{activate: s, ability: Change, targets: [tap], expect: {{objects: {{tap: {{targets: [bear, s]}}}}}}}}"""
    check_card(text, steps)


def test_the_target_must_change_but_new_targets_need_not():
    text = "{1}: Change the target of target spell.\n{2}: You may choose new targets for target spell."
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Subject, as: s}
        - {cast: Giant Growth, as: g, targets: [bear], hold: true}
        - {activate: s, ability: new targets, targets: [g], expect: {objects: {g: {targets: [bear]}}}}
        - {activate: s, ability: Change, targets: [g], expect: {objects: {g: {targets: [s]}}}}"""
    check_card(text, steps)


def test_new_targets_for_any_number_of_spells_and_abilities():
    text = "{1}: You may choose new targets for any number of other spells and/or abilities.\n{2}: Tap target creature."
    steps = f"""{CREATURES}
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, as: g, targets: [bear], hold: true}}
        - {{activate: s, ability: Tap, targets: [bear], hold: true, as: tap}}
        - activate: s
          ability: new targets
          choose: [g, tap]
          retarget: [wolf, s]
          expect: {{objects: {{g: {{targets: [wolf]}}, tap: {{targets: [s]}}}}}}"""
    check_card(text, steps)


def test_countering_all_the_abilities_of_some_players():
    text = "{1}: Counter all abilities your opponents control.\n{2}: You gain 1 life."
    steps = """
        - {put: Subject, as: mine}
        - {put: Subject, as: theirs, player: B}
        - {activate: mine, ability: gain, hold: true, as: own}
        - {activate: theirs, ability: gain, hold: true, as: other}
        - {cast: Grizzly Bears, as: bear, player: B, hold: true}
        - activate: mine
          ability: Counter
          expect: {objects: {own: {zone: stack}, other: {zone: gone}, bear: {zone: stack}}}"""
    check_card(text, steps)


def test_an_ability_is_described_by_its_source():
    steps = """
        - {put: Subject, as: s}
        - {activate: s, ability: gain, hold: true, as: gain}
        - {activate: s, ability: artifact, targets: [gain], expect: {refused: true}}
        - {activate: s, ability: Elf, targets: [gain], expect: {objects: {gain: {zone: gone}}}}"""
    counter = "{1}: Counter target activated ability from an %s source.\n"
    check_card(counter % "artifact" + counter % "Elf" + "{2}: You gain 1 life.", steps)


def test_each_other_player_is_each_but_the_one_who_cast_it():
    text = (
        "Whenever a player casts an instant spell, each other player may copy that spell and may choose new targets "
        "for the copy they control."
    )
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Subject, as: s}
        - {cast: Giant Growth, player: B, targets: [bear], hold: true}
        - {trigger: s, creates: [copy], retarget: [s], expect: {objects: {copy: {controller: A, targets: [s]}}}}"""
    check_card(text, steps)


def test_a_copy_for_each_other_permanent_or_player():
    text = "{1}: Copy target spell for each other permanent or player that spell could target."
    steps = """
        - {put: Forest}
        - {put: Subject, as: s}
        - {cast: Lightning Bolt, as: bolt, targets: [B], hold: true}
        - activate: s
          targets: [bolt]
          creates: [one, two]
          expect: {objects: {one: {targets: [s]}, two: {targets: [A]}}}"""
    check_card(text, steps)


def test_an_opponent_chooses_among_their_own():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Watchwolf, as: wolf, player: B}
        - {cast: Subject, targets: [bear], expect: {refused: true}}
        - {cast: Subject, targets: [wolf], expect: {objects: {wolf: {tapped: true}}}}"""
    check_card("Tap target creature of an opponent's choice they control.", steps, "Sorcery")


def test_a_target_is_changed_to_another_of_a_kind():
    text = (
        "{1}: If target spell has only one target and that target is this creature, change its target to another Wolf."
    )
    steps = f"""{CREATURES}
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, as: other, targets: [bear], hold: true}}
        - {{activate: s, targets: [other], expect: {{objects: {{other: {{targets: [bear]}}}}}}}}
        - {{cast: Giant Growth, as: g, targets: [s], hold: true}}
        - {{activate: s, targets: [g], expect: {{objects: {{g: {{targets: [wolf]}}}}}}}}"""
    check_card(text, steps)


def test_a_copy_targets_one_of_those_that_the_spell_could_target():
    text = (
        "Whenever you cast a spell, if you control one or more other creatures that spell could target, choose one of "
        "those creatures. Copy that spell. The copy targets the chosen creature."
    )
    steps = f"""{CREATURES}
        - {{effect: Target creature gains shroud., targets: [bear]}}
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, targets: [s], hold: true}}
        - {{trigger: s, creates: [copy], expect: {{objects: {{copy: {{targets: [wolf]}}}}}}}}"""
    check_card(text, steps)


def test_those_permanents_are_the_ones_that_a_spell_targets():
    text = "Whenever you cast a spell, if it targets one or more other creatures, tap one of those creatures."
    steps = f"""{CREATURES}
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, as: first, targets: [s], expect: {{triggers: {{s: 0}}}}}}
        - {{cast: Giant Growth, targets: [wolf], hold: true}}
        - {{trigger: s, expect: {{objects: {{wolf: {{tapped: true}}, bear: {{tapped: false}}}}}}}}"""
    check_card(text, steps)


def test_one_more_copy_which_alone_may_have_new_targets():
    text = (
        "If you would copy a spell one or more times, instead copy it that many times plus an additional time. "
        "You may choose new targets for the additional copy.\n{1}: Copy target spell."
    )
    steps = f"""{CREATURES}
        - {{put: Subject, as: s}}
        - {{cast: Giant Growth, as: g, targets: [bear], hold: true}}
        - activate: s
          targets: [g]
          creates: [one, two]
          retarget: [wolf]
          expect: {{objects: {{one: {{targets: [bear]}}, two: {{targets: [wolf]}}}}}}"""
    check_card(text, steps)


def test_cards_with_a_total_in_a_graveyard():
    steps = """
        - {put: Grizzly Bears, as: bear, zone: graveyard}
        - {put: Watchwolf, as: wolf, zone: graveyard}
        - {cast: Subject, targets: [bear, wolf], expect: {refused: true}}
        - {cast: Subject, targets: [wolf], expect: {objects: {wolf: {zone: exile}}}}"""
    check_card("Exile up to two target cards with total mana value 3 or less from your graveyard.", steps, "Sorcery")


def test_a_player_who_has_done_something():
    steps = """
        - {cast: Subject, targets: [B], expect: {refused: true}}
        - {damage: B, amount: 1}
        - {cast: Subject, targets: [B], expect: {players: {B: {life: 17}}}}"""
    check_card("Target player who lost life this turn loses 2 life.", steps, "Sorcery")


def test_an_opponent_chooses_a_target_of_theirs():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Watchwolf, as: wolf, player: B}
        - {cast: Subject, targets: [bear], expect: {refused: true}}
        - {cast: Subject, targets: [wolf], expect: {objects: {wolf: {tapped: true}}}}"""
    check_card("An opponent chooses target creature they control. Tap that creature.", steps, "Sorcery")


def test_or_player_belongs_to_what_the_spell_targets():
    steps = """
        - {put: Subject, as: s}
        - {cast: Lightning Bolt, as: bolt, targets: [B], hold: true}
        - {activate: s, targets: [B], expect: {refused: true}}
        - {activate: s, targets: [bolt], expect: {objects: {bolt: {zone: graveyard}}}}"""
    check_card("{1}: Counter target spell that targets only a single permanent or player.", steps)


def test_targets_that_no_longer_go_together_are_illegal():
    steps = f"""{CREATURES}
        - {{cast: Subject, as: s, targets: [bear, wolf], hold: true}}
        - {{effect: Gain control of target creature., player: B, targets: [wolf]}}
        - {{resolve: s, expect: {{objects: {{bear: {{tapped: false}}, wolf: {{tapped: false}}}}}}}}"""
    check_card("Tap two target creatures controlled by the same player.", steps, "Sorcery")
