"""Text whose lines belong together: modes, level and station bands, Class levels, chapters, anchor words."""

import re

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import BATTLEFIELD, Ability, Activated, Sentence, SpellText, Static, Triggered
from rulings.oracle.ast.amounts import And, ChoiceWas, Compare, CountersOn, Is, LevelOf, Untracked
from rulings.oracle.ast.base import Change, Condition, Part
from rulings.oracle.ast.changes import AddAbilities, AddTypes, SetSize
from rulings.oracle.ast.selectors import HasDesignation, This
from rulings.oracle.bodies import PAWPRINT
from rulings.oracle.completing import TABLE_ROW
from rulings.oracle.grammar.rules import Parts, both
from rulings.oracle.grammar.statics import conditional
from rulings.oracle.paragraphs import Speaker, read_paragraph, unread_ability

_LEVEL = re.compile(r"LEVEL (\d{1,4})(?:-(\d{1,4})|\+)")
_SIZE = re.compile(r"(\d{1,4})/(\d{1,4})")
_CLASS_LEVEL = re.compile(r"((?:\{[^{}]+\})+): Level (\d{1,2})")
_STATION = re.compile(r"(?:STATION )?(\d{1,4})\+(?: \| (.+))?")
_CHAPTERS = re.compile(r"((?:[IVX]+, )*[IVX]+) — (.+)", re.DOTALL)
_ANCHOR = re.compile(r"• (\w+) — (.+)")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_SWITCHED: dict[str, Condition] = {
    "∞": Is(This(), HasDesignation("harnessed")),  # 702.186
    "Max speed": Untracked("you have max speed"),  # 702.178
}
Size = tuple[int, int] | None


def read_lines(text: str, speaker: Speaker, size: Size = None) -> tuple[Ability, ...]:
    """`size` is the printed one, which a station card has only in its last band (721.2b)."""
    lines = _paragraphs(text)
    starts = [index for index, line in enumerate(lines) if _is_heading(line)]
    abilities = _plain(lines[: starts[0]] if starts else lines, speaker)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        abilities += _band(lines[start], lines[start + 1 : end], speaker, size if end == len(lines) else None)
    return abilities


def _paragraphs(text: str) -> list[str]:
    """Modes, and the rows of a die-roll table, stay with the line that introduces them."""
    paragraphs: list[str] = []
    for line in filter(None, map(str.strip, text.split("\n"))):
        is_mode = line.startswith(("•", "+ {", PAWPRINT)) and not (paragraphs and _is_anchor(line, paragraphs))
        if paragraphs and (is_mode or (TABLE_ROW.match(line) and "roll" in paragraphs[-1].lower())):
            paragraphs[-1] += "\n" + line
        else:
            paragraphs.append(line)
    return paragraphs


def _is_anchor(line: str, earlier: list[str]) -> bool:
    anchor = _ANCHOR.fullmatch(line)
    return anchor is not None and any(re.search(rf"choose (?:\w+ or )?{anchor[1]}\b", each) for each in earlier)


def _is_heading(line: str) -> bool:
    return any(pattern.fullmatch(line) for pattern in (_LEVEL, _CLASS_LEVEL, _STATION))


def _plain(lines: list[str], speaker: Speaker) -> tuple[Ability, ...]:
    abilities: list[Ability] = []
    for line in lines:
        new = _line(line, speaker)
        if speaker.is_spell and abilities and _runs_on(abilities[-1], new):
            new = read_paragraph(f"{abilities.pop().text}\n{line}", speaker)
        abilities += new
    return tuple(abilities)


def _runs_on(earlier: Ability, new: tuple[Ability, ...]) -> bool:
    """A spell's paragraphs are read as one where the second has targets to number or refers to the first."""
    texts = [
        part for each in (earlier, *new) for part in each.parts if isinstance(part, SpellText) and not each.keyword
    ]
    if len(texts) != 2 or "•" in earlier.text + new[0].text:
        return False
    unread = any(sentence.verdict in ("unmodelled", "not played out") for sentence in new[0].sentences)
    return unread or all(part.script.targets for part in texts) or " X" in new[0].text


def _line(line: str, speaker: Speaker) -> tuple[Ability, ...]:
    label, _, rest = line.partition(" — ")
    if label == "Solved" and rest:
        return tuple(replace(each, text=line, parts=_if_solved(each)) for each in read_paragraph(rest, speaker))
    if label in _SWITCHED and rest:
        return (_granting(line, _SWITCHED[label], read_paragraph(rest, speaker), speaker),)
    if anchor := _ANCHOR.fullmatch(line):  # 614.12c
        return (_granting(line, ChoiceWas(anchor[1]), read_paragraph(anchor[2], speaker), speaker),)
    if label == "To solve" and rest:  # 719.3a
        condition = rest[0].lower() + rest[1:].rstrip(".")
        return _reworded(line, f"At the beginning of your end step, if {condition}, this Case becomes solved.", speaker)
    chapters = _CHAPTERS.fullmatch(line)
    if chapters and set(chapters[1].split(", ")) <= set(_NUMERALS):
        return _chapter(
            line, tuple(_NUMERALS.index(each) + 1 for each in chapters[1].split(", ")), chapters[2], speaker
        )
    return read_paragraph(line, speaker)


def _if_solved(ability: Ability) -> Parts:
    """702.169b-d: the Case has the ability all along, but it does nothing until then."""
    solved = Is(This(), HasDesignation("solved"))

    def limited(part: Part) -> Parts:
        if isinstance(part, Activated):
            return (replace(part, only_if=both(part.only_if, solved)),)
        if isinstance(part, Triggered):
            return (replace(part, intervening_if=both(part.intervening_if, solved)),)
        return conditional((part,), solved) or (
            Static(This(), (AddAbilities((ability,), phrase=ability.text),), solved),
        )

    return tuple(dict.fromkeys(each for part in ability.parts for each in limited(part)))


def _reworded(line: str, wording: str, speaker: Speaker) -> tuple[Ability, ...]:
    ability = read_paragraph(wording, speaker)[0]
    return (replace(ability, text=line, sentences=(replace(ability.sentences[0], text=line),)),)


def _chapter(line: str, numbers: tuple[int, ...], effect: str, speaker: Speaker) -> tuple[Ability, ...]:
    """714.2."""
    ability = read_paragraph(effect, speaker._replace(is_effect=True))
    scripts = [part.script for each in ability for part in each.parts if isinstance(part, SpellText)]
    if len(scripts) != 1:
        return (unread_ability(line, speaker),)
    return (replace(ability[0], text=line, parts=(Triggered((), scripts[0], chapters=numbers),)),)


def _granting(
    text: str, condition: Condition, abilities: tuple[Ability, ...], speaker: Speaker, changes: tuple[Change, ...] = ()
) -> Ability:
    grant = (AddAbilities(abilities, phrase=text),) if abilities else ()
    sentences = tuple(sentence for each in abilities for sentence in each.sentences) or (Sentence(text, "applied"),)
    zones = dict.fromkeys(zone for each in abilities for part in each.parts for zone in getattr(part, "zones", ()))
    return Ability(
        text,
        (Static(This(), changes + grant, condition, tuple(zones) or BATTLEFIELD),),
        sentences=sentences,
        card_name=speaker.card_name,
    )


def _band(heading: str, lines: list[str], speaker: Speaker, size: Size) -> tuple[Ability, ...]:
    text = "\n".join([heading, *lines])
    if level := _LEVEL.fullmatch(heading):  # 711.2
        counters = CountersOn("level", This())
        condition: Condition = Compare(counters, ">=", int(level[1]))
        if level[2]:
            condition = And((condition, Compare(counters, "<=", int(level[2]))))
        box = _SIZE.fullmatch(lines[0]) if lines else None
        changes = (SetSize(int(box[1]), int(box[2]), phrase=box[0]),) if box else ()
        return (_granting(text, condition, _plain(lines[len(changes) :], speaker), speaker, changes),)
    if bar := _CLASS_LEVEL.fullmatch(heading):  # 716.2a
        number = int(bar[2])
        gain = Activated(
            (do.PayMana(bar[1]),), do.Script((), (do.SetLevel(number),), heading),
            only_if=Compare(LevelOf(This()), "==", number - 1),
        )  # fmt: skip
        reached = Compare(LevelOf(This()), ">=", number)
        text = f"Level {number} — " + "\n".join(lines)
        activated = Ability(heading, (gain,), sentences=(Sentence(heading, "applied"),), card_name=speaker.card_name)
        return activated, _granting(text, reached, _plain(lines, speaker), speaker)
    station = _STATION.fullmatch(heading)  # 721.2
    assert station is not None
    charged = Compare(CountersOn("charge", This()), ">=", int(station[1]))
    phrase = f"{station[1]}+"
    body = (AddTypes(("Creature",), phrase=phrase), SetSize(*size, phrase=phrase)) if size else ()
    return (_granting(text, charged, _plain([*filter(None, [station[2]]), *lines], speaker), speaker, body),)
