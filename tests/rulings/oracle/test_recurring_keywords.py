"""Cipher, epic and paradigm."""

from tests.rulings.oracle.custom_boards import check_card


def test_cipher_grants_its_ability_while_the_card_is_in_exile():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {put: Watchwolf, as: wolf}
        - cast: Subject
          as: s
          choose: [wolf]
          expect: {objects: {s: {zone: exile}, wolf: {text: [encoded]}, bear: {abilities: 0}}}
        - {trigger: wolf, creates: [copy], expect: {objects: {copy: {zone: stack, name: Subject}}}}
        - {resolve: copy, expect: {players: {A: {life: 22}}, objects: {copy: {zone: gone}, bear: {abilities: 0}}}}
        - {move: s, to: graveyard, expect: {objects: {wolf: {abilities: 0}}}}"""
    check_card("You gain 1 life.\nCipher", steps, "Sorcery")


def test_cipher_can_be_declined():
    steps = """
        - {put: Grizzly Bears, as: bear}
        - {cast: Subject, as: s, choose: [decline], expect: {objects: {s: {zone: graveyard}, bear: {abilities: 0}}}}"""
    check_card("You gain 1 life.\nCipher", steps, "Sorcery")


def test_epic_copies_the_spell_each_upkeep_and_stops_all_casting():
    steps = """
        - {cast: Subject, as: s, targets: [A]}
        - {cast: Grizzly Bears, expect: {refused: true}}
        - {cast: Watchwolf, player: B}
        - {end_turn: 2}
        - {trigger: s, creates: [one], expect: {objects: {one: {zone: stack, lacks: [epic], targets: [A]}}}}
        - {resolve: one, expect: {players: {A: {life: 22}}}}
        - {end_turn: 2}
        - {trigger: s, creates: [two], retarget: [B]}
        - {resolve: two, expect: {players: {A: {life: 22}, B: {life: 21}}}}"""
    played = check_card("Target player gains 1 life.\nEpic", steps, "Sorcery")
    assert len(played.view().state.delayed) == 1


def test_paradigm_sets_up_its_trigger_only_once():
    steps = """
        - {cast: Subject, as: s, expect: {objects: {s: {zone: exile}}}}
        - {move: s, to: graveyard}
        - {end_turn: 2}
        - {trigger: s, creates: [copy], expect: {objects: {copy: {zone: stack}}}}
        - {resolve: copy, expect: {players: {A: {life: 22}}, objects: {copy: {zone: gone}}}}"""
    played = check_card("You gain 1 life.\nParadigm", steps, "Sorcery")
    assert len(played.view().state.delayed) == 1
