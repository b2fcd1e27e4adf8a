"""What became of an object, as the rest of a sentence that begins with its name."""

from collections.abc import Iterator, Sequence

from rulings.state.characteristics import Characteristics
from rulings.teaching.english import listed
from rulings.teaching.results import FieldChange
from rulings.teaching.words import ability_phrase, ability_texts, describe, field_changes, type_phrase, type_words

_PLURALS = {"is": "are", "has": "have", "goes": "go", "doesn't": "don't", "isn't": "aren't"}


def agreeing(verb: str, many: bool) -> str:
    return _PLURALS.get(verb, verb.removesuffix("s")) if many else verb


def change_phrase(before: Characteristics, after: Characteristics, many: bool = False) -> str:
    """One step's difference: "goes from 2/2 to 3/3", "is now a Mountain and loses flying"."""
    fields = field_changes(before, after)
    if not fields:
        barred = [word for word in after.forbidden if word not in before.forbidden]
        return f"can't have {listed(barred, 'or')}" if barred else f"{agreeing('stays', many)} the same"
    if {change.field for change in fields} & {"name", "mana_cost"} and len(fields) > 1:
        return f"{agreeing('is', many)} now {identity(after, many)}"
    clauses = [(verb, rest) for change in fields for verb, rest in _clauses(change, after, many)]
    return listed(f"{agreeing(verb, many)} {rest}" for verb, rest in clauses)


def identity(values: Characteristics, many: bool = False) -> str:
    """ "a 3/3 red Giant creature named Hill Giant"."""
    if values.name:
        return f"{describe(values, many)} named {values.name}"
    return f"{describe(values, many)} with no name{'' if values.abilities else ' and no abilities'}"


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
        case "size" if "none" in (change.old, change.new):
            yield ("is", f"now {change.new}") if change.old == "none" else ("has", "no power or toughness")
        case "size" | "colors":
            yield "goes", f"from {change.old} to {change.new}"
        case _:
            yield "has", f"{change.new} as {its} {change.label.lower()}"


def _type_change(change: FieldChange, after: Characteristics, many: bool) -> str:
    gained, lost = type_phrase(change.gained, many), type_phrase(change.lost, many)
    if any(word.startswith("every") for word in change.lost):
        return f"now just {type_phrase(type_words(after), many)}"
    if gained and lost:
        return f"now {gained} instead of {lost}"
    return f"now {gained}" if gained else f"no longer {lost}"


def _ability_clauses(change: FieldChange, after: Characteristics, its: str) -> Iterator[tuple[str, str]]:
    if change.lost:
        everything = len(after.abilities) == len(change.gained) and len(" ".join(change.lost)) > 40
        amount = f"all {its} abilities" if len(change.lost) > 1 else f"{its} ability"
        yield "loses", amount if everything else ability_phrase(change.lost)
    if change.gained:
        yield "gains", ability_phrase(change.gained)


def standing(values: Characteristics, fields: Sequence[FieldChange], many: bool = False) -> str:
    """How it ends up, dwelling on what isn't as printed: "a 4/4 green Bear creature with flying"."""
    changed = {change.field: change for change in fields}
    phrase = describe(values, many)
    details = []
    if "name" in changed:
        phrase += f" named {values.name}" * bool(values.name)
        details += ["no name"] * (not values.name)
    without = ""
    if abilities := changed.get("abilities"):
        if not values.abilities:
            details.append("no abilities")
        elif abilities.lost and len(values.abilities) == len(abilities.gained):
            details.append(("" if "name" in changed else "only ") + ability_phrase(ability_texts(values)))
        else:
            details += [ability_phrase(abilities.gained)] * bool(abilities.gained)
            without = ability_phrase(abilities.lost, "or")
    phrase += f" with {listed(details)}" * bool(details)
    phrase += f"{', but' if details else ''} without {without}" * bool(without)
    return phrase + (f", controlled by {changed['controller'].new}" if "controller" in changed else "")
