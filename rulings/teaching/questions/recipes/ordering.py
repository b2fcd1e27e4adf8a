"""Boards about timestamps, dependency, lost abilities and locked-in sets."""

from functools import partial

from rulings.oracle.words import BASIC_LAND_TYPES, CREATURE_TYPES
from rulings.teaching.questions.recipes.base import recipe
from rulings.teaching.questions.recipes.layers import ANY_COLOR, ON_NONCREATURES, choosy, giving
from rulings.teaching.questions.table import OPPONENT, USUAL_TYPES, YOU, Move, Table

_AIMED = "via:spell|via:aura"
_NEEDS_A_TYPE = "|".join(f"needs:{word}" for word in ("Artifact", *BASIC_LAND_TYPES, *USUAL_TYPES))
_OVERWRITING = {"colors": "does:replace colors", "types": "does:replace types"}


@recipe("timestamps", "size size size colors types")
def two_effects_in_one_layer(table: Table) -> str:
    role = _OVERWRITING.get(table.kind, "does:set size")
    return table.affect(table.creature(), table.effect(role), table.effect(role), extras="asked")


@recipe("timestamps", "order")
def three_effects_in_one_layer(table: Table) -> str:
    role = table.one_of(("only:set size", "only:color"))
    return table.affect(table.creature(), *(table.effect(role) for _ in range(3)), extras="bonus")


@recipe("timestamps", "abilities")
def attaching_later(table: Table) -> str:
    gear = table.effect("via:equipment", "does:grant|does:remove")
    opposite = [f"takes:{word}|does:silence" for word in table.words(gear, "gives")]
    opposite += [f"gives:{word}" for word in table.words(gear, "takes")]
    label = table.creature()
    table.put(gear)
    if table.depth > 1:
        table.step("attach", gear, to=table.creature("vanilla"))
    table.affect(label, table.effect(table.one_of(opposite)), *table.extras("abilities", min(table.depth, 1)))
    table.step("attach", gear, to=label)
    return label


def _tribal_lord(table: Table) -> tuple[str, str]:
    return choosy(table, f"-{ANY_COLOR}", "-needs:flying|needs:Artifact")


def _recruiting(table: Table, word: str) -> Move:
    """A static ability that gives your creatures a creature type."""
    name = table.effect("via:static", "needs:Creature", "only:type", f"gives:{word}|chooses:creature type")
    return partial(table.play, name, player=YOU, choose=[word] * table.has(name, "chooses:creature type"))


def _older_waits(table: Table, label: str, waiter: str | Move, awaited: str | Move) -> str:
    """A dependency shows only when the older effect waits, but it exists either way round."""
    return (table.affect if table.kind == "depends" else table.in_order)(label, waiter, awaited)


@recipe("dependency", "types types depends", most="intermediate")
def waiting_for_new_members(table: Table) -> str:
    waiter = table.pick("via:static", "does:type", _NEEDS_A_TYPE, "-fussy|gives:everything")
    word = table.one_of([it for it in table.words(waiter, "needs") if it not in ("Creature", "Land")])
    giver = table.pick(f"gives:{word}", "does:type", "-via:own|via:self|fussy|gives:everything")
    shunned = [f"-is:{it}" for it in table.words(waiter, "shuns")]
    label = table.fitting(giver, *shunned, without=word)
    return _older_waits(table, label, partial(table.play, waiter, player=YOU), partial(table.play, giver, label, YOU))


@recipe("dependency", "size size types depends")
def waiting_for_new_creatures(table: Table) -> str:
    lord, word = _tribal_lord(table)
    animator = table.pick("does:animate", "does:set size", *ON_NONCREATURES)
    if table.kind == "size":
        table.play(lord, player=YOU)
    recruit, is_late = _recruiting(table, word), table.kind == "depends" and table.maybe(0.7)
    if not is_late:
        recruit()
    if table.has(animator, "via:self"):
        label = table.play(animator, player=YOU)
    else:
        table.play(animator, label := table.fitting(animator, "-body"), YOU)
    if is_late:
        recruit()
    return table.affect(label, extras="bonus") if table.kind == "size" else label


@recipe("dependency", "types abilities depends", most="intermediate")
def a_land_loses_its_ability(table: Table) -> str:
    changer = table.pick("is:Land", "via:static", "does:type", "needs:Land")
    setter = table.pick("does:replace land types", "needs:Land", "via:static|via:aura", "-fussy")
    lacking = [f"-is:{word}" for word in table.words(changer, "gives") if word in BASIC_LAND_TYPES]
    label = table.put(table.pick("land", *lacking, *["is:Basic"] * table.has(setter, "via:static")))
    if table.has(setter, "via:aura"):
        return table.in_order(label, changer, partial(table.play, setter, changer))
    return _older_waits(table, label, changer, setter)


@recipe("dependency", "abilities abilities depends")
def silencing_a_granter(table: Table) -> str:
    granter = table.pick("via:static", "does:grant", "is:Creature", "constant", "-fussy", "-does:type")
    label = table.fitting(granter, "body", "talented")
    table.play(granter, player=YOU)
    table.play(table.effect("does:silence", _AIMED), granter)
    return label if table.kind == "depends" else table.affect(label, *table.extras("abilities", table.depth // 2))


@recipe("dependency", "depends")
def only_looks_like_a_dependency(table: Table) -> str:
    lord, word = choosy(table, "only:modify size")
    label = table.fitting(lord, "body", without=word)
    return table.affect(label, lord, giving(table, word, label))


@recipe("dependency", "depends")
def merely_changing_the_same_thing(table: Table) -> str:
    if table.maybe():
        role = table.one_of(("only:set size", "only:color", "does:type"))
        return table.affect(table.creature(), table.effect(role), table.effect(role))
    setter = table.pick("does:replace land types", "needs:Land", "via:static", "-fussy")
    adder = table.pick("only:type", "needs:Land", "via:static", "-is:Land|does:replace land types|does:animate|fussy")
    return table.affect(table.fitting(setter, "land"), setter, adder)


@recipe("dependency", "depends", "intermediate")
def each_changes_what_the_other_reaches(table: Table) -> str:
    """Without something for each to work on, the same two cards make no loop."""
    mixer = table.pick("via:static", "does:animate", "gives:Land")
    word = table.one_of([it for it in table.words(mixer, "gives") if it in CREATURE_TYPES])
    if table.maybe():
        label = table.fitting(mixer, "land")
        if table.maybe(0.8):
            table.creature()
        return table.affect(label, partial(table.play, mixer, player=YOU), _recruiting(table, word))
    setter = table.pick("does:replace land types", "needs:Land", "via:static", "-fussy")
    label = table.fitting(mixer, "land", "-is:Basic")
    if table.maybe(0.8):
        table.step("token", f"1/1 green {word} creature token")
    return table.affect(label, mixer, setter)


@recipe("dependency", "size size types", "judge")
def a_chain_of_three(table: Table) -> str:
    lord, word = _tribal_lord(table)
    animator = table.pick("does:animate", "via:static", "|".join(f"needs:{it}" for it in BASIC_LAND_TYPES), "-fussy")
    land_type = table.one_of([it for it in table.words(animator, "needs") if it in BASIC_LAND_TYPES])
    giver = table.pick(f"gives:{land_type}", "only:type", "needs:Land", "-fussy")
    label = table.fitting(giver, "land", without=land_type)
    if table.kind == "size":
        table.play(lord, player=YOU)
    return table.affect(label, _recruiting(table, word), animator, partial(table.play, giver, label, YOU))


@recipe("dependency", "size", "judge")
def waiting_for_a_creature_type(table: Table) -> str:
    waiter = table.pick("via:static", "does:type", "|".join(f"needs:{word}" for word in USUAL_TYPES), "-fussy")
    word = table.one_of([it for it in table.words(waiter, "needs") if it != "Creature"])
    label = table.fitting(waiter, "body", without=word)
    colors = "|".join(f"needs:{it}" for it in table.words(waiter, "gives"))
    bonus = table.pick("via:static", "only:modify size", "constant", "-fussy", colors)
    return table.in_order(label, waiter, bonus, giving(table, word, label))


@recipe("lost-abilities", "size size types types colors")
def silenced_too_late(table: Table) -> str:
    does = {"size": "does:set size", "colors": "does:color"}.get(table.kind, "does:type")
    early = ("via:static", "is:Creature", does, "does:type|does:color", "-fussy", "-gives:everything")
    source = table.pick(*early)
    needs = table.words(source, "needs")
    label = table.fitting(source, *["body"] * (needs in ([], ["Creature"])))
    table.play(source, player=YOU)
    table.play(table.effect("does:silence", _AIMED if table.maybe(0.8) else "via:static"), source)
    return table.affect(label, extras="types" if table.kind in ("types", "colors") else "bonus")


@recipe("lost-abilities", "size", "intermediate")
def a_color_outlives_its_ability(table: Table) -> str:
    lord, letter = choosy(table, ANY_COLOR, "-is:Creature")
    source = table.effect("via:static", "is:Creature", f"gives:{letter}|chooses:color")
    label = table.fitting(lord, "body", without=letter)
    table.affect(label, lord, giving(table, letter, label, source), *table.extras("bonus", table.depth - 1))
    table.play(table.effect("does:silence", _AIMED), source)
    return label


@recipe("lost-abilities", "colors", most="intermediate")
def a_definition_outlives_its_ability(table: Table) -> str:
    label = table.put(table.pick("does:define", "is:Creature", "only:color"))
    table.play(table.effect("does:silence", "-does:color"), label)
    return label


@recipe("lost-abilities", "size", "judge")
def an_enchantment_silences_itself(table: Table) -> str:
    silencer = table.effect("does:silence", "does:set size", "via:static", "is:Enchantment")
    animator = table.pick("does:animate", "via:static", "needs:Enchantment", "-fussy")
    return table.affect(table.creature(), silencer, animator, *table.extras("bonus", 1))


@recipe("locked-in", "size size size abilities")
def arriving_late(table: Table) -> str:
    does = "does:grant" if table.kind == "abilities" else "does:modify size|does:set size"
    table.creature("vanilla", "sturdy")
    table.play(table.effect("via:sweep", does), player=YOU)
    return table.affect(table.cast(table.pick("body", "sturdy")), extras="asked")


@recipe("locked-in", "size", "intermediate")
def changing_sides(table: Table) -> str:
    is_leaving = table.maybe()
    table.creature("vanilla")
    label = table.creature(player=YOU if is_leaving else OPPONENT)
    table.play(table.effect("via:sweep", "yours", "does:modify size"), player=YOU)
    theft = table.effect("does:control", *["-is:Sorcery"] * is_leaving)
    table.play(theft, label, OPPONENT if is_leaving else YOU)
    return table.affect(label, *table.extras("size", table.depth - 1))
