"""What became of an object, as the rest of a sentence that begins with its name."""

from collections.abc import Iterator

from rulings.state.characteristics import Characteristics
from rulings.teaching.english import counted, listed
from rulings.teaching.results import FieldChange
from rulings.teaching.words import (
    ability_phrase,
    ability_texts,
    describe,
    field_changes,
    printed_size,
    type_phrase,
    type_words,
)

_PLURALS = {"is": "are", "has": "have", "goes": "go", "doesn't": "don't", "isn't": "aren't"}


def agreeing(verb: str, many: bool) -> str:
    return _PLURALS.get(verb, verb.removesuffix("s")) if many else verb


def change_phrase(before: Characteristics, after: Characteristics, many: bool = False, printed: bool = False) -> str:
    """One step's difference: "goes from 2/2 to 3/3", "is now a Mountain and loses flying"."""
    fields = field_changes(before, after, printed)
    if not fields:
        barred = [word for word in after.forbidden if word not in before.forbidden]
        return f"can't have {listed(barred, 'or')}" if barred else f"{agreeing('stays', many)} the same"
    if {change.field for change in fields} & {"name", "mana_cost"} and len(fields) > 1:
        return f"{agreeing('is', many)} now {identity(after, many)}"
    clauses = [(verb, rest) for change in fields for verb, rest in _clauses(change, after, many)]
    return listed(f"{agreeing(verb, many)} {rest}" for verb, rest in clauses)


def identity(values: Characteristics, many: bool = False) -> str:
    """Copiable values as a whole: "a 3/3 red Giant creature named Hill Giant"."""
    phrase = describe(values, many, printed_size(values))
    if values.name:
        return f"{phrase} named {values.name}"
    return f"{phrase} with no name{'' if values.abilities else ' and no abilities'}"


def _clauses(change: FieldChange, after: Characteristics, many: bool) -> Iterator[tuple[str, str]]:
    its = "their" if many else "its"
    match change.field:
        case "name":
            yield ("is", f"now named {after.name}") if after.name else ("loses", f"{its} name")
        case "controller":
            yield "is", f"now controlled by {change.new} instead of {change.old}"
        case "types":
            yield "is", _type_change(change, after, many)
        case "abilities":
            yield from _ability_clauses(change, after, its)
        case "size" if change.was_absent or change.is_absent:
            yield ("is", f"now {change.new}") if change.was_absent else ("has", "no power or toughness")
        case "size" | "colors":
            yield "goes", f"from {change.old} to {change.new}"
        case _:
            yield "has", f"{change.new} as {its} {change.label.lower()}"


def _type_change(change: FieldChange, after: Characteristics, many: bool) -> str:
    gained, lost = type_phrase(change.gained, many), type_phrase(change.lost, many).replace(" and ", " or ")
    if any(word.startswith("every") for word in change.lost):
        return f"now just {type_phrase(type_words(after), many)}"
    if gained and lost:
        return f"now {gained} instead of {lost}"
    return f"now {gained}" if gained else f"no longer {lost}"


def _ability_clauses(change: FieldChange, after: Characteristics, its: str) -> Iterator[tuple[str, str]]:
    implied = {held.ability.text for held in after.abilities if held.origin == "land type"}
    if change.lost:
        everything = len(after.abilities) == len(change.gained) and len(" ".join(change.lost)) > 40
        amount = f"all {its} abilities" if len(change.lost) > 1 else f"{its} ability"
        several = len(change.lost) > 2 and "{" in "".join(change.lost)
        yield (
            "loses",
            amount if everything else counted(len(change.lost), "ability") if several else ability_phrase(change.lost),
        )
    if change.gained:
        many_implied = len(change.gained) > 2 and implied.issuperset(change.gained)
        yield "gains", "the matching mana abilities" if many_implied else ability_phrase(change.gained)


def standing(values: Characteristics, base: Characteristics, many: bool = False) -> str:
    """How it ends up, dwelling on what `base` lacks: "a 4/4 green Bear creature with flying"."""
    if not (values.name or values.types or values.abilities):  # 406.3a
        return f"{'cards' if many else 'a card'} with no characteristics"
    changed = {change.field: change for change in field_changes(base, values)}
    phrase = describe(values, many) + f" named {values.name}" * bool("name" in changed and values.name)
    details, without = ["no name"] * (not values.name), ""
    if not values.abilities and ("abilities" in changed or not values.name):
        details.append("no abilities")
    elif abilities := changed.get("abilities"):
        implied = {it.ability.text for it in (*base.abilities, *values.abilities) if it.origin == "land type"}  # 305.6
        is_bare = implied.issuperset(ability_texts(values)) and not implied.issuperset(abilities.lost)
        if abilities.lost and (is_bare or len(values.abilities) == len(abilities.gained)):
            details.append(f"only {ability_phrase(ability_texts(values))}")
        else:
            details += filter(None, [ability_phrase([text for text in abilities.gained if text not in implied])])
            without = ability_phrase([text for text in abilities.lost if text not in implied], "or")
    phrase += f" with {listed(details)}" * bool(details)
    phrase += f"{', but' if details else ''} without {without}" * bool(without)
    phrase += f", and can't have {listed(values.forbidden, 'or')}" * bool(values.forbidden and not without)
    return phrase + (f", controlled by {changed['controller'].new}" if "controller" in changed else "")
