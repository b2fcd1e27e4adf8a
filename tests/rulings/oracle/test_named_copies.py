"""Copies of a card that is known only by its name."""

from tests.rulings.oracle.custom_boards import check_card


def test_each_listed_name_is_chosen_once():
    text = (
        "{1}: Choose a card name that hasn't been chosen from among Watchwolf, Giant Growth, and Grizzly Bears. "
        "Create a copy of the card with the chosen name. You may cast the copy."
    )
    steps = """
        - {put: Subject, as: s}
        - {activate: s, choose: [Watchwolf], creates: [wolf], expect: {objects: {wolf: {cost: "{G}{W}"}}}}
        - {resolve: wolf, expect: {objects: {wolf: {token: true, pt: 3/3}}}}
        - {activate: s, choose: [Watchwolf], expect: {refused: true}}
        - {activate: s, choose: [Grizzly Bears, decline], creates: [bear], expect: {objects: {bear: {zone: gone}}}}"""
    check_card(text, steps)


def test_a_noted_name_stays_with_the_face_down_permanent():
    text = (
        "{1}: Note the name of target instant card in your graveyard and put it onto the battlefield face down. "
        'It\'s a 1/1 creature with "{2}: Create a copy of the card with the noted name. You may cast the copy."'
    )
    steps = """
        - {put: Subject, as: s}
        - {put: Giant Growth, as: g, zone: graveyard}
        - {activate: s, targets: [g], expect: {objects: {g: {face_down: true, copiable: {pt: 1/1}}}}}
        - {activate: g, targets: [g], creates: [copy]}
        - {resolve: copy, expect: {objects: {g: {pt: 4/4}}}}"""
    check_card(text, steps)
