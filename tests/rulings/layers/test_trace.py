from tests.helpers import id_of, play


def test_an_effect_that_waited_and_was_lost_says_so():
    trace = play("- put: Yavimaya, Cradle of Growth\n- put: Magus of the Moon\n- put: Plains").traced().trace
    magus, land = trace.entries
    assert [found.effect.name for found in magus.ahead_of] == ["Yavimaya, Cradle of Growth"]
    assert (land.order, land.skipped, land.removed_by) == ("waited", "ability removed", magus.source)
    assert [found.changes for found in land.waited_for] == ["existence"]


def test_613_6_an_effect_that_outlives_its_ability_names_the_layer_it_began_in():
    played = play("- put: Kudo, King Among Bears\n- put: Dress Down\n- {put: Air Elemental, as: it}")
    last = played.traced().trace.entries[-1]
    assert (last.layer.key, last.began_in.key, last.removed_by.name, last.skipped) == ("7b", "4", "Dress Down", None)
    assert played.view().size(id_of(played, "it")) == (2, 2)


def test_a_false_condition_and_an_empty_set_are_told_apart():
    entries = play("- put: Kird Ape\n- put: Bad Moon").traced().trace.entries
    assert [entry.skipped for entry in entries] == ["condition false", "nothing to affect"]


def test_every_phrase_stands_in_its_ability_and_the_trace_adds_up():
    view = play("""
        - {put: Watchwolf, as: it, counters: {"+1/+1": 1}}
        - {put: Darksteel Mutation, attach: it}
        - {put: Clone, copy: it}
        - {put: Exalted Angel, face_down: morph}
    """).traced()
    assert [entry.layer.key for entry in view.trace.entries] == ["1a", "1b", "4", "6", "7b", "7c"]
    assert all(phrase in entry.source.text for entry in view.trace.entries for phrase in entry.phrases)
    assert view.trace.after(len(view.trace.entries)) == view.values


def test_unread_static_text_is_flagged_only_where_it_could_work():
    played = play("""
        cards: [{name: Riddle, type_line: Enchantment, oracle_text: Creatures you control are twice as purple.}]
        steps:
          - {put: Riddle, zone: hand}
          - {move: Riddle, to: battlefield}
    """)
    assert [[flag.card for flag in result.flags] for result in played.results] == [[], ["Riddle"]]
