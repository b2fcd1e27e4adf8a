"""Boards about one layer, and about what later layers see of it."""

from functools import partial

from rulings.oracle.words import BASIC_LAND_TYPES, COLORS, subtype_kind
from rulings.teaching.questions.recipes.base import recipe
from rulings.teaching.questions.table import COUNTERS, OPPONENT, YOU, Table

ANY_COLOR = "|".join(f"needs:{letter}" for letter in COLORS)
_COUNTS_PERMANENTS = "|".join(f"counts:{word}" for word in ("Creature", "Artifact", "Land", *BASIC_LAND_TYPES))
ON_NONCREATURES = ("needs:Land|needs:Artifact|needs:Swamp|needs:Forest|via:self", "-fussy|gives:everything")
_CHOOSY = ("via:static", "constant", "-open", "-fussy", "-does:type", "-does:color", "-shrinks")


def choosy(table: Table, *roles: str) -> tuple[str, str]:
    """A static ability for only some creatures, and the word that picks them out."""
    does = "does:grant" if table.kind == "abilities" else "does:modify size"
    name = table.pick(*_CHOOSY, does, *roles)
    return name, table.one_of([word for word in table.words(name, "needs") if word != "Creature"])


def giving(table: Table, word: str, label: str, name: str = "") -> partial[str]:
    """A play, of any suitable card unless one is named, that gives a creature this colour, type or keyword."""
    kind = "color" if word in COLORS else f"{subtype_kind(word)} type"
    name = name or table.effect(f"gives:{word}|chooses:{kind}")
    return partial(table.play, name, label, choose=[COLORS.get(word, word)] * table.has(name, f"chooses:{kind}"))


@recipe("layer-order", "order order layer layer")
def effects_in_several_layers(table: Table) -> str:
    kinds = ["type", "color", "ability", "set size", "modify size", "switch"]
    names = [table.effect(f"only:{kind}", "-shrinks") for kind in table.chance.sample(kinds, 3 + (table.depth > 0))]
    if table.depth > 1:
        names[:2] = [table.effect("many layers")]
    return table.affect(table.creature("uneven"), *names)


@recipe("layer-order", "size")
def bonus_before_the_creature_qualifies(table: Table) -> str:
    lord, word = choosy(table)
    label = table.fitting(lord, "body", without=word)
    return table.in_order(label, *table.extras("size"), lord, giving(table, word, label))


@recipe("control", "size size abilities")
def stolen_from_under_a_bonus(table: Table) -> str:
    owner, thief = table.chance.sample((YOU, OPPONENT), 2)
    label = table.creature(player=owner)
    does = "does:grant" if table.kind == "abilities" else "only:modify size"
    sides = table.chance.sample((YOU, OPPONENT), 1 + (table.depth > 0))
    bonuses = [partial(table.play, table.effect("via:static", "yours", does), label, side) for side in sides]
    theft = table.effect("does:control", *["-is:Sorcery"] * (thief == OPPONENT))
    extras = table.extras("asked", table.depth // 2)
    return table.affect(label, partial(table.play, theft, label, thief), *bonuses, *extras)


@recipe("control", "controller")
def tug_of_war(table: Table) -> str:
    thief = table.one_of((YOU, OPPONENT))
    label = table.creature(player=YOU if thief == OPPONENT else OPPONENT)
    for _ in range(2 + 2 * (table.depth > 1)):
        table.play(table.effect("does:control", *["-is:Sorcery"] * (thief == OPPONENT)), label, thief)
        thief = YOU if thief == OPPONENT else OPPONENT
    return label


@recipe("control", "controller", "intermediate", "intermediate")
def stealing_the_aura(table: Table) -> str:
    label = table.creature()
    aura = table.play(table.effect("does:control", "via:aura"), label, OPPONENT)
    table.play(table.pick("does:control", "needs:Enchantment|open", "-needs:Creature", "-fussy"), aura, YOU)
    return label


@recipe("text", "size size size abilities")
def rewording_a_bonus(table: Table) -> str:
    lord, old = choosy(table, "-needs:flying|needs:Artifact")
    kind = "color" if old in COLORS else f"{subtype_kind(old)} type"
    reworder = table.pick(f"rewords:{kind}", "via:spell")
    own = table.words(body := table.pick("body", *[f"is:{old}"] * table.maybe(0.3)), "is")
    words = list(COLORS) if old in COLORS else [word for word in own if subtype_kind(word) == "creature"]
    new = table.one_of([word for word in words if (word in own) != (old in own)] or ["Wizard"] * (old not in COLORS))
    label = table.affect(table.put(body), lord, extras="asked")
    table.play(reworder, lord, choose=[COLORS.get(old, old), COLORS.get(new, new)])
    return label


@recipe("text", "size", "intermediate")
def rewording_a_count(table: Table) -> str:
    counting = "|".join(f"counts:{word}" for word in BASIC_LAND_TYPES)
    name = table.pick(counting, "via:own", "only:modify size", "is:Creature", "-counts:elsewhere")
    old = table.one_of([word for word in table.words(name, "counts") if word in BASIC_LAND_TYPES])
    new = table.one_of([word for word in BASIC_LAND_TYPES if word != old])
    table.put(table.pick("land", f"is:{table.one_of((old, new))}"))
    label = table.affect(table.put(name), extras="size")
    table.play(table.pick("rewords:basic land type", "via:spell"), label, choose=[old, new])
    return label


@recipe("types", "size size abilities")
def becoming_the_right_type(table: Table) -> str:
    lord, word = choosy(table, f"-{ANY_COLOR}", "-needs:flying")
    if table.maybe(0.65):
        label = table.fitting(lord, "body", without=word)
        return table.affect(label, lord, giving(table, word, label), extras="asked")
    return table.affect(table.fitting(lord, "body"), lord, table.effect("does:replace types"), extras="asked")


@recipe("types", "size")
def coming_alive(table: Table) -> str:
    animator = table.pick("does:animate", "does:set size", *ON_NONCREATURES)
    bonus = table.effect("via:static", "only:modify size", "-shrinks")
    if table.has(animator, "via:self"):
        table.play(bonus, player=YOU)
        return table.affect(table.play(animator, player=YOU), extras="bonus")
    label = table.affect(table.fitting(animator, "-body"), animator, bonus)
    return table.affect(label, extras="bonus")


@recipe("types", "types")
def replacing_creature_types(table: Table) -> str:
    names = [table.effect("does:replace types"), table.effect("does:type")]
    return table.affect(table.creature(), *names, *table.extras("types", table.depth // 2))


@recipe("types", "types abilities", "intermediate")
def replacing_land_types(table: Table) -> str:
    on_lands = ("needs:Land", "only:type", "-fussy", "-gives:everything", "-is:Land")
    names = [table.pick(*on_lands, "does:replace land types"), table.pick(*on_lands)]
    names += [table.pick(*on_lands) for _ in range(table.depth - 1)]
    return table.affect(table.put(table.pick("land", "-is:Basic")), *names)


@recipe("colors", "size size size abilities")
def becoming_the_right_color(table: Table) -> str:
    lord, letter = choosy(table, ANY_COLOR)
    if table.maybe():
        label = table.fitting(lord, "body", without=letter)
        return table.affect(label, lord, giving(table, letter, label), extras="asked")
    changer = table.effect("does:replace colors", f"-gives:{letter}")
    return table.affect(table.fitting(lord, "body"), lord, changer, extras="asked")


@recipe("colors", "colors")
def one_color_after_another(table: Table) -> str:
    return table.affect(table.creature(), table.effect("does:color"), table.effect("does:color"), extras="colors")


@recipe("abilities", "abilities")
def gaining_and_losing(table: Table) -> str:
    remover = table.effect("does:remove")
    taken = [f"gives:{keyword}" for keyword in table.words(remover, "takes")][:1]
    return table.affect(table.creature("talented"), remover, table.effect("does:grant", *taken), extras="abilities")


@recipe("abilities", "size")
def bonus_for_a_keyword(table: Table) -> str:
    lord, keyword = choosy(table, "needs:flying|needs:first strike|needs:trample|needs:deathtouch|needs:vigilance")
    if table.maybe():
        label = table.fitting(lord, "body", without=keyword)
        return table.affect(label, lord, giving(table, keyword, label), extras="size")
    return table.affect(table.fitting(lord, "body"), lord, table.effect(f"takes:{keyword}|does:silence"), extras="size")


@recipe("abilities", "size", "intermediate")
def silencing_a_lord(table: Table) -> str:
    lord = table.pick("via:static", "only:modify size", "is:Creature", "constant", "-fussy", "-shrinks")
    label = table.affect(table.fitting(lord, "body"), partial(table.play, lord, player=YOU), extras="size")
    table.play(table.effect("does:silence", "via:spell|via:aura"), lord)
    return label


@recipe("abilities", "trigger", "intermediate")
def entering_silenced(table: Table) -> str:
    table.play(table.effect("does:silence", "via:static", "-yours"))
    if table.depth > 1:
        table.play(table.effect("does:grant", "via:static"), player=YOU)
    return table.cast(table.pick("arrival"))


def defined_creature(table: Table) -> tuple[str, str]:
    """A creature whose size is a count, with something there to be counted, and the word that it counts."""
    name = table.pick("does:define", "only:set size", "via:own", "is:Creature", "variable", _COUNTS_PERMANENTS)
    word = table.one_of(table.words(name, "counts"))
    for _ in range(table.chance.randint(1, 2)):
        table.put(table.pick("land|body|trinket", f"is:{word}"))
    return table.put(name), word


@recipe("defining", "size size size size order")
def overwriting_a_definition(table: Table) -> str:
    label, _ = defined_creature(table)
    bonus = table.extras("bonus", 1) if table.kind == "order" else ()
    return table.affect(label, table.effect("does:set size", "-does:silence"), *bonus, extras="size")


@recipe("defining", "size", "intermediate")
def changing_what_is_counted(table: Table) -> str:
    label, word = defined_creature(table)
    changer = table.pick(f"gives:{word}", "only:type", "via:static|via:aura|via:spell|via:ability", "-fussy")
    table.play(changer, table.fitting(changer, without=word), YOU)
    return table.affect(label, *table.extras("bonus", table.depth - 1))


@recipe("sizes", "size size size size order")
def setting_and_modifying(table: Table) -> str:
    bonus = COUNTERS if table.maybe(0.3) else table.effect("only:modify size", "-shrinks")
    return table.affect(table.creature(), table.effect("does:set size"), bonus, extras="size")


@recipe("switching", "size size size size size order")
def switching_then_modifying(table: Table) -> str:
    later = table.effect("only:modify size", "lopsided")
    plays = [table.effect("only:switch"), later]
    for extra in table.extras("size", max(table.depth, table.kind == "order")):
        plays.insert(table.chance.randint(0, len(plays)), extra)
    return table.in_order(table.creature("uneven"), *plays)
