"""A step of a board (docs/board-format.md), and what can come of taking one."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from rulings.state.game import GameState

Verb = Literal[
    "put", "play", "token", "cast", "resolve", "activate", "trigger", "effect", "attach", "counters", "turn_up",
    "turn_down", "flip", "transform", "tap", "untap", "phase_out", "phase_in", "move", "damage", "attack", "block",
    "set", "time", "end_turn", "assume",
]  # fmt: skip


class Step(Struct, frozen=True, omit_defaults=True):
    """Options carry their names in a board file, but for `label` (`as`) and `ways` (`with`)."""

    verb: Verb
    value: str = ""  # for `attack` and `block`, see `group`
    group: tuple[str, ...] = ()
    label: str | None = None
    player: str | None = None
    zone: str | None = None
    commander: bool = False
    ways: tuple[str, ...] = ()
    mana: str | None = None
    hold: bool = False
    ability: str | None = None
    targets: tuple[str, ...] = ()
    x: int | None = None
    modes: tuple[int, ...] = ()
    paying: tuple[str, ...] = ()
    choose: tuple[str, ...] = ()
    creates: tuple[str, ...] = ()
    retarget: tuple[str, ...] = ()
    copy: tuple[str, ...] = ()
    attach: str | None = None
    face_down: str | None = None
    face: str | None = None
    flipped: bool = False
    tapped: bool = False
    counters: Mapping[str, int] = field(default_factory=dict)
    add: Mapping[str, int] = field(default_factory=dict)
    to: str | None = None
    pay: str | None = None
    amount: int | None = None  # for `assume`: the number, or 1 for true and 0 for false
    attacker: str | None = None
    life: int | None = None
    hand: int | None = None
    keep: tuple[str, ...] = ()


class Refusal(Struct, frozen=True):
    """Why the rules don't allow a step."""

    rule: str
    reason: str

    def error(self) -> "RefusedError":
        return RefusedError(self.rule, self.reason)


class Note(Struct, frozen=True):
    """Something that happened by itself, such as a state-based action."""

    text: str
    rule: str
    object: int | None = None
    before: GameState | None = None  # for a permanent that it removed: the last state in which it was there


class Option(Struct, frozen=True):
    value: str  # what goes into the step
    text: str  # what a person reads


class Question(Struct, frozen=True):
    """Something that a step needs to know. Answers to questions about the same `Step` field join in order."""

    field: str
    prompt: str
    kind: Literal["options", "number", "card name", "text", "counters", "switch"] = "options"
    options: tuple[Option, ...] = ()
    least: int = 1  # how many options to pick, or the bounds of a number
    most: int | None = 1
    answer: tuple[str, ...] = ()  # what the step says so far


class Offer(Struct, frozen=True):
    """A step that could come next, still without its choices."""

    text: str
    step: Step
    group: Literal["ability", "action", "status", "zone", "table"] = "action"


class StepError(Exception):
    """A step that can't be understood (an unknown card or label, a missing choice), unlike one that is refused."""

    def __init__(self, message: str, question: Question | None = None) -> None:
        super().__init__(message)
        self.question = question


class UnknownLabelError(StepError):
    def __init__(self, label: str, near: str | None) -> None:
        super().__init__(f"Nothing is labelled “{label}”." + (f" Did you mean “{near}”?" if near else ""))
        self.label = label


class RefusedError(Exception):
    """Abandons an illegal step (733.1)."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(reason)
        self.refusal = Refusal(rule, reason)
