"""What an effect does, or fails to do, said from its changes rather than from their result."""

from rulings.layers.fixed import GainText, fixed_words
from rulings.oracle.ast import changes as c
from rulings.oracle.ast.abilities import Ability
from rulings.oracle.ast.base import Change
from rulings.oracle.words import COLORS
from rulings.state.characteristics import Characteristics
from rulings.state.effects import Merge, TakeValues
from rulings.state.objects import player_name
from rulings.teaching.differences import agreeing
from rulings.teaching.english import listed, possessive
from rulings.teaching.names import Names
from rulings.teaching.words import ability_phrase, color_words, type_phrase


def bonus(change: c.ModifySize) -> str:
    if not isinstance(change.power, int) or not isinstance(change.toughness, int):
        return "a bonus"
    sign = "-" if min(change.power, change.toughness) < 0 else "+"
    return "/".join(f"{amount:+}" if amount else f"{sign}0" for amount in (change.power, change.toughness))


def gift(change: Change) -> str:
    """The bonus or the abilities that a change gives."""
    if isinstance(change, c.ModifySize):
        return bonus(change)
    return ability_phrase(_texts(change) if isinstance(change, c.AddAbilities) else ()) or "nothing"


def word_swap(change: c.ReplaceWord) -> str:
    return " to ".join(f"“{COLORS.get(word, word)}”" for word in (change.old, change.new))


def action(change: Change, who: str, many: bool, names: Names) -> str:
    """ "makes Urborg a Mountain", with the effect as its subject."""
    return _on_text(change, who, names) or _on_types(change, who, many) or _on_abilities_and_size(change, who)


def _on_text(change: Change, who: str, names: Names) -> str:
    match change:
        case TakeValues():
            return f"makes {who} a copy of {copied_name(change, names)}"
        case Merge():
            return f"merges {'on top of' if change.over else 'under'} {who}"
        case c.SetController(player=str(player)):
            return f"gives {player_name(player)} control of {who}"
        case c.ReplaceWord():
            return f"changes {word_swap(change)} in the text of {who}"
        case c.ReplaceEveryWord(new=str(word)):
            return f"changes every {change.kind} word in the text of {who} to “{COLORS.get(word, word)}”"
        case c.AddCreatureNames():
            return f"gives {who} the name of every nonlegendary creature card"
        case c.SetName(name=str(name)):
            return f"renames {who} {name}"
        case c.SetName(name=None):
            return f"leaves {who} with no name"
        case GainText():
            return f"gives {who} the {'full text' if change.full else 'text box'} of {change.values.name or 'a card'}"
        case c.SetManaCost():
            return f"gives {who} the mana cost {change.cost}"
    return ""


def _on_types(change: Change, who: str, many: bool) -> str:
    match change:
        case c.AddTypes() if words := fixed_words(change.words):
            return f"makes {who} {type_phrase(words, many)} in addition to {'their' if many else 'its'} other types"
        case c.SetTypes() if words := fixed_words(change.words):
            return f"makes {who} {type_phrase(words, many)}"
        case c.RemoveTypes() if words := fixed_words(change.words):
            return f"stops {who} from being {type_phrase(words, many) if len(words) < 4 else 'any of those types'}"
        case c.SetColors():
            return f"makes {who} {color_words(fixed_words(change.colors))}"
        case c.AddColors() if words := fixed_words(change.colors):
            return f"makes {who} {color_words(words)} in addition to {'their' if many else 'its'} other colors"
    return ""


def _on_abilities_and_size(change: Change, who: str) -> str:
    match change:
        case c.AddAbilities() | c.ModifySize():
            return f"gives {who} {gift(change)}"
        case c.RemoveAbilities(forbid=True):
            return f"stops {who} from having {ability_phrase(change.keywords, 'or')}"
        case c.RemoveAbilities():
            return f"removes {ability_phrase(change.keywords)} from {who}"
        case c.RemoveAllAbilities():
            return f"removes all abilities{' but mana abilities' * change.except_mana} from {who}"
        case c.SetSize(power=int(power), toughness=int(toughness)):
            return f"sets {who} to {power}/{toughness}"
        case c.SetSize(power=int(amount)) | c.SetSize(toughness=int(amount)):
            return f"sets {possessive(who, 'toughness' if change.power is None else 'power')} to {amount}"
        case c.SwitchSize():
            return f"switches {possessive(who, 'power and toughness')}"
    return f"applies to {who}"


def copied_name(change: TakeValues, names: Names) -> str:
    """The original by what it was when it was copied, which may not be what it is now."""
    original, taken = names.itself(change.original), change.values.normal.name
    if change.exceptions or (taken and taken.partition(", ")[0].removesuffix(" Token") in original):
        return original
    if not taken:
        return f"{original} (face down)"
    return taken if taken in names.printed_names(change.original) else f"{original} (as {taken})"


def _texts(change: c.AddAbilities) -> list[str]:
    return [ability.text for ability in change.abilities if isinstance(ability, Ability)]


def shortfall(change: Change, values: Characteristics, many: bool) -> str:
    """ "is not a Swamp": what an object lacks for want of this change. Empty if it has that anyway."""
    is_, doesnt = agreeing("is", many), agreeing("doesn't", many)
    match change:
        case c.AddTypes() | c.SetTypes():
            words = [word for word in fixed_words(change.words) if not values.is_a(word)]
            return f"{is_} not {type_phrase(words, many)}" * bool(words)
        case c.RemoveTypes():
            words = [word for word in fixed_words(change.words) if values.is_a(word)]
            return f"{is_} still {type_phrase(words, many)}" * bool(words)
        case c.SetColors() | c.AddColors():
            colors = fixed_words(change.colors)
            return f"{is_} not {color_words(colors)}" * (not set(colors) <= set(values.colors))
        case c.AddAbilities():
            texts = [text for text in _texts(change) if not values.has(text.lower().rstrip("."))]
            return f"{doesnt} have {ability_phrase(texts, 'or')}" * bool(texts)
        case c.RemoveAllAbilities() if values.abilities:
            return f"{agreeing('keeps', many)} {'their' if many else 'its'} abilities"
        case c.RemoveAbilities():
            kept = [keyword for keyword in change.keywords if values.has(keyword)]
            return f"{agreeing('keeps', many)} {listed(kept)}" * bool(kept)
        case c.ModifySize() if (change.power, change.toughness) != (0, 0):
            return f"{doesnt} get {bonus(change)}"
        case c.SetSize(power=int(power), toughness=int(toughness)):
            differs = values.power is not None and (values.power, values.toughness) != (power, toughness)
            return f"{is_} {values.power}/{values.toughness}, not {power}/{toughness}" * differs
        case c.SetController(player=str(player)) if player != values.controller:
            return f"{is_} controlled by {player_name(values.controller)}, not {player_name(player)}"
    return ""
