"""A token's text may speak of the object that made it, or of what was exiled as it was made."""

from tests.rulings.oracle.custom_boards import check_card


def test_a_name_in_a_token_s_text_means_its_maker():
    text = (
        "{1}: Create a green Ooze creature token with "
        '"This token\'s power and toughness are each equal to the number of time counters on Subject."'
    )
    steps = """
    - {put: Subject, as: it, counters: {time: 3}}
    - {put: Subject, as: other, counters: {time: 1}}
    - {activate: it, creates: [ooze], expect: {objects: {ooze: {pt: 3/3}}}}
    - {cast: Clone, as: clone, copy: ooze, expect: {objects: {clone: {pt: 3/3}}}}
    - {move: it, to: hand, expect: {objects: {ooze: {zone: gone}, clone: {zone: graveyard}}}}
    """
    check_card(text, steps)


def test_a_token_copy_knows_the_exiled_card_and_a_copy_of_it_does_not():
    text = (
        "Exile target creature. Create a token that's a copy of that creature, "
        'except it has "{1}: Return the exiled card to its owner\'s hand."'
    )
    steps = """
    - {put: Hill Giant, as: giant}
    - {cast: Subject, targets: [giant], creates: [twin]}
    - {cast: Clone, as: clone, copy: twin}
    - {activate: clone, expect: {objects: {giant: {zone: exile}}}}
    - {activate: twin, expect: {objects: {giant: {zone: hand}}}}
    """
    check_card(text, steps, "Instant")
