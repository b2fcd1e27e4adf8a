"""Holding a run to what its board expects."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from rulings.boards.board import Expect, Fault
from rulings.boards.labels import known_as
from rulings.boards.output import Json, state_data
from rulings.boards.running import Run, StepResult
from rulings.boards.values import did_you_mean, quoted

# Keywords that take no argument: "flash" must not be satisfied by "Flashback", nor "hexproof" by "Hexproof from red".
_PLAIN_KEYWORDS = frozenset({
    "changeling", "deathtouch", "defender", "double strike", "first strike", "flash", "flying", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "shroud", "trample", "vigilance",
})  # fmt: skip
_LONGEST_SHOWN = 300


def expectation_faults(run: Run, lines: Sequence[int | None] = ()) -> list[Fault]:
    """Every way in which the run differs from its board's expects. A step that couldn't be played is one."""
    return [
        Fault(message, lines[index] if lines else None, index + 1)
        for index, result in enumerate(run.results)
        for message in unmet(run.board.expects.get(index, {}), result)
    ]


def unmet(expect: Expect, result: StepResult) -> Iterator[str]:
    """A sentence for each part of one `expect` that doesn't hold."""
    if result.error:
        yield result.error
        return
    if result.refused and not expect.get("refused"):
        yield f"The step was refused: {result.refused.reason} ({result.refused.rule})"
    elif expect.get("refused") and not result.refused:
        yield "The step was expected to be refused, but it is allowed."
    if not expect:
        return
    labels = result.state.labels
    state = state_data(result, [known_as(label, labels) for label in expect.get("objects", ())])
    for written, count in expect.get("triggers", {}).items():
        if (label := known_as(written, labels)) not in labels:
            yield f"Nothing is called {quoted(written)}. {did_you_mean(written, labels)}".strip()
        elif (found := result.triggered.count(label)) != count:
            yield f"Triggers of {label}: expected {count}, found {found}."
    for group, known in (("players", state["players"]), ("objects", labels)):
        for written, wanted in expect.get(group, {}).items():
            if (label := known_as(written, known)) in state[group]:
                yield from _differences(label, wanted, state[group][label])
            elif label in known:
                yield from [] if wanted == {"zone": "gone"} else [f"{label} is gone, and nothing more is known of it."]
            else:
                yield f"Nothing is called {quoted(written)}. {did_you_mean(written, known)}".strip()


def _differences(label: str, wanted: Expect, data: Json) -> Iterator[str]:
    for key, want in wanted.items():
        if key == "copiable":
            yield from _differences(f"{label} (copiable)", want, data[key])
            continue
        holds, found = _compare(key, want, data)
        if not holds:
            yield f"{label}, {key}: expected {_shown(want)}, found {_shown(found)}."


def _compare(key: str, want: Any, data: Json) -> tuple[bool, Any]:
    """Whether one key holds, and what was found."""
    found: Any = data.get(key)
    match key:
        case "pt":
            found = None if data["power"] is None else f"{data['power']}/{data['toughness']}"
        case "is" | "is_not":
            found = data["supertypes"] + data["types"] + data["subtypes"]
            return all((_plain(word) in map(_plain, found)) == (key == "is") for word in want), found
        case "has" | "lacks" | "text" | "no_text":
            matches = _starts_with if key in ("has", "lacks") else str.__contains__
            present = [any(matches(_plain(text), _plain(part)) for text in data["abilities"]) for part in want]
            return all(present) if key in ("has", "text") else not any(present), data["abilities"]
        case "count":
            found = {part: sum(_plain(part) in _plain(text) for text in data["abilities"]) for part in want}
        case "abilities":
            return len(found) == want, found
        case "counters":
            return {_plain(kind): n for kind, n in found.items()} == {k: n for k, n in want.items() if n}, found
        case "targets":
            return list(map(_plain, found or ())) == list(map(_plain, want)), found
        case _ if key in ("colors", "produces") or isinstance(want, list):
            return sorted(map(_plain, found or ())) == sorted(map(_plain, want)), found
        case _ if isinstance(want, str) and isinstance(found, str):
            return _plain(found) == _plain(want), found
    return found == want, found


def _plain(value: object) -> str:
    return str(value).replace("−", "-").replace("’", "'").casefold()


def _starts_with(ability: str, words: str) -> bool:
    if words in _PLAIN_KEYWORDS:
        return ability.rstrip(".") == words
    return bool(re.match(rf"{re.escape(words)}(?!\w)", ability))


def _shown(value: object) -> str:
    shown = value if value and isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return shown[:_LONGEST_SHOWN] + "…" * (len(shown) > _LONGEST_SHOWN)
