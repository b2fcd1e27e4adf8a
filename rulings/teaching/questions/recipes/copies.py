"""Boards about layer 1: copies of permanents and spells, flip and double-faced cards, face-down permanents, piles."""

from rulings.teaching.questions.recipes.base import recipe
from rulings.teaching.questions.table import OPPONENT, TOKEN, YOU, Table

_EXACT = ("copier", "exact")
_LASTING = "via:spell|via:aura|via:equipment"  # on the one creature, so that a copy doesn't get it another way
_CHANGING = {"colors": "does:color", "types": "does:type", "abilities": "does:grant|does:remove"}
_EXCEPTING = {"size": "set size", "colors": "color", "types": "type", "abilities": "ability"}


def _changed(table: Table, label: str) -> str:
    """Change the creature in the respect that is asked about."""
    role = _CHANGING.get(table.kind, "does:set size|does:modify size")
    return table.affect(label, table.effect(role, _LASTING, "-shrinks"))


def _embellished(table: Table, label: str) -> str:
    """More effects at higher levels, of a sort that leaves the point of the question showing."""
    is_shown = table.kind in ("size", "ruling") and label != TOKEN  # A step would have to call a token by name.
    return table.affect(label, extras="bonus") if is_shown else label


def _copy_or_ask(table: Table, original: str, *roles: str) -> str:
    """A question about what a copy would get needs no copy."""
    return original if table.kind == "copy" else _embellished(table, table.copy(original, *(roles or _EXACT)))


@recipe("copying", "size size size copy copy colors types abilities")
def copying_a_changed_creature(table: Table) -> str:
    original = _changed(table, table.creature())
    if table.depth:
        table.affect(original, *table.extras("size", 1))
    return _copy_or_ask(table, original, "copier|token copier", "exact")


@recipe("copying", "size copy abilities", "intermediate")
def copying_a_copy(table: Table) -> str:
    original, other = table.creature("talented"), table.creature()
    table.overwrite(other, original)
    if table.depth > 1 or table.kind == "copy":
        _changed(table, other)
    return _copy_or_ask(table, other)


@recipe("copying", "size", "intermediate")
def the_original_changes(table: Table) -> str:
    original, other = table.creature(), table.creature()
    copy = table.copy(original, *_EXACT)
    table.overwrite(original, other)
    return _embellished(table, copy)


@recipe("copying", "trigger")
def entering_as_a_copy(table: Table) -> str:
    original = table.put(table.pick("arrival"))
    table.step("trigger", original)
    if table.depth:  # Silencing the original doesn't matter; silencing every creature does.
        table.play(table.effect("does:silence", *["via:static"] * table.maybe(0.3)), original)
    return table.copy(original, *_EXACT)


@recipe("copy-exceptions", "size size copy copy colors types types abilities")
def copying_an_exception(table: Table) -> str:
    excepting = f"excepts:{_EXCEPTING[table.kind]}" if table.kind in _EXCEPTING else "excepting"
    first = table.copy(table.creature(), "copier", excepting, "-is:Legendary")
    if table.depth > (table.kind != "copy"):
        _changed(table, first)
    return _copy_or_ask(table, first)


@recipe("copy-exceptions", "size", "intermediate")
def counters_are_no_exception(table: Table) -> str:
    return _copy_or_ask(table, table.copy(table.creature(), "copier", "excepts:counters", "-is:Legendary"))


@recipe("spell-copies", "trigger")
def a_copy_is_not_cast(table: Table) -> str:
    watcher = table.put(table.pick("watches spells"))
    target = table.creature(player=OPPONENT)
    spell = table.cast(table.effect("via:spell", "is:Instant"), OPPONENT, targets=(target,), hold=True)
    is_held = table.maybe()
    name, made = table.pick("spell copier", "is:Instant", "-yours"), ("the copy",)
    copier = table.cast(name, targets=(spell,), hold=is_held, creates=() if is_held else made)
    if is_held:
        table.step("trigger", watcher)
        table.step("resolve", copier, creates=made)
    return watcher


@recipe("spell-copies", "colors")
def copying_a_recolored_spell(table: Table) -> str:
    spell = table.cast(table.effect("via:spell", "is:Instant"), targets=(table.creature(),), hold=True)
    table.play(table.pick("reaches spells", "via:spell", "does:color", "is:Instant"), spell, OPPONENT)
    table.cast(table.pick("spell copier", "is:Instant"), targets=(spell,), creates=("the copy",))
    return "the copy"


@recipe("spell-copies", "size")
def no_mana_is_spent_on_a_copy(table: Table) -> str:
    if table.depth:
        table.play(table.effect("via:static", "only:modify size", "-shrinks"), player=YOU)
    name = table.pick("counts colors spent")
    return _token_from(table, table.cast(name, mana=table.colorful_payment(name), hold=True))


@recipe("spell-copies", "size colors", "intermediate")
def copying_a_prototyped_spell(table: Table) -> str:
    for _ in range(table.depth):
        table.play(table.pick("via:static", "only:modify size", "constant", "-shrinks|fussy"), player=YOU)
    return _token_from(table, table.cast(table.pick("prototype"), ways=("prototype",), hold=True))


def _token_from(table: Table, spell: str) -> str:
    """Copy a creature spell, and let both resolve."""
    table.cast(table.pick("creature spell copier", "is:Instant"), targets=(spell,), creates=("the copy",))
    table.step("resolve", "the copy")
    table.step("resolve", spell)
    return "the copy"


@recipe("flip", "size size copy abilities")
def copying_a_flipped_card(table: Table) -> str:
    original = table.put(table.pick("flip card"))
    table.step("flip", original)
    if table.maybe(0.4 + table.depth):
        _changed(table, original)
    return _copy_or_ask(table, original, "copier|token copier", "exact")


@recipe("flip", "size", "intermediate")
def a_flipped_card_becomes_a_copy(table: Table) -> str:
    original = table.put(table.pick("flip card"), OPPONENT)
    label = table.put(table.pick("flip card"))
    table.step("flip", table.one_of((original, label)))
    table.overwrite(label, original)
    return _embellished(table, label)


@recipe("double-faced", "size size copy colors types")
def copying_a_back_face(table: Table) -> str:
    original = table.put(table.pick("double-faced"))
    table.step("transform", original)
    if table.maybe(0.4 + table.depth):
        _changed(table, original)
    return _copy_or_ask(table, original, "copier|token copier", "exact")


@recipe("double-faced", "size size abilities")
def the_original_transforms(table: Table) -> str:
    original = table.put(table.pick("double-faced"))
    if table.depth and table.maybe():
        table.step("transform", original)
    copy = table.copy(original, *_EXACT)
    table.step("transform", original)
    if table.depth > 1:
        table.step("effect", "Transform target creature.", targets=(copy,))
    return _embellished(table, copy)


def _face_down(table: Table, *roles: str, ways: tuple[str, ...] = ("morph",)) -> str:
    name, way = table.pick("morph", *roles), table.one_of(ways)
    if way == "turned":
        table.step("turn_down", label := table.put(name))
        return label
    return (table.cast if way == "morph" else table.put)(name, face_down=way)


@recipe("face-down", "size size copy")
def copying_a_morph(table: Table) -> str:
    original = _face_down(table, "quiet")
    for _ in range(table.depth if table.kind == "copy" else table.maybe()):
        _changed(table, original)
    if table.kind == "copy":
        return original
    copy = table.copy(original, *_EXACT)
    if table.maybe():
        table.step("turn_up", original)
    return _embellished(table, copy)


@recipe("face-down", "size")
def turning_over_under_effects(table: Table) -> str:
    label = table.affect(_face_down(table, "quiet"), *table.extras("bonus", 1), extras="bonus")
    table.step("turn_up", label)
    return label


@recipe("face-down", "size turn-up", "intermediate")
def a_morph_becomes_a_copy(table: Table) -> str:
    original = table.put(table.pick("morph")) if table.maybe() else table.creature()
    table.overwrite(label := _face_down(table), original)
    return _embellished(table, label)


@recipe("face-down", "turn-up turn-up")
def turning_up(table: Table) -> str:
    label = _face_down(table, ways=("morph", "manifest", "turned"))
    if table.maybe(0.2):
        return table.copy(label, *_EXACT)
    role = "does:silence" if table.maybe(0.3) else "does:set size|does:color|does:grant"
    if table.depth > 1:
        table.overwrite(label, table.put(table.pick("morph", "quiet")))
    return table.affect(label, table.effect(role))


@recipe("mutate", "abilities abilities size size copy")
def mutating(table: Table) -> str:
    label = table.creature("talented", "-is:Human")
    if table.kind in ("size", "ruling"):
        table.affect(label, *table.extras("bonus", 1), extras="size")
    for _ in range(1 + (table.depth > 0 and table.kind != "size")):
        table.mutate(label, table.pick("mutate"))
    return label


@recipe("mutate", "abilities", "intermediate")
def copying_a_pile(table: Table) -> str:
    label = table.creature("talented", "-is:Human")
    table.mutate(label, table.pick("mutate"))
    if table.depth > 1:
        _changed(table, label)
    return table.copy(label, *_EXACT)


@recipe("mutate", "trigger", most="intermediate")
def mutating_under(table: Table) -> str:
    label = table.creature("-is:Human")
    table.mutate(label, table.pick("mutate", "notices mutating"), "under", resolve_triggers=False)
    return label
