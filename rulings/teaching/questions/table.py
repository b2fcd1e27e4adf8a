"""Composing a board: picking cards by role, and writing the steps that play them legally."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, TypeVar

from rulings.boards.board import Board
from rulings.cards import Card
from rulings.game.steps import Step, Verb
from rulings.layers.printed import faces_of
from rulings.oracle.ast.abilities import Triggered
from rulings.oracle.ast.instructions import Trigger
from rulings.oracle.mana import symbols
from rulings.oracle.words import BASIC_LAND_TYPES, COLORS
from rulings.teaching.questions.pool import Pool
from rulings.teaching.questions.question import LEVELS, Level
from rulings.teaching.questions.roles import lever_of

T = TypeVar("T")
Move = Callable[[], object]
YOU, OPPONENT = "A", "B"  # It is A's turn throughout, so B casts only instants.
TOKEN = "the token"
COUNTERS = "counters"  # stands for some +1/+1 counters, among the names of cards
USUAL_TYPES = ("Goblin", "Elf", "Zombie", "Merfolk", "Soldier", "Dragon", "Sliver")
_EXTRAS = {
    "size": ("only:modify size", "only:modify size", COUNTERS, "does:set size", "only:switch"),
    "bonus": ("only:modify size", COUNTERS),
    "abilities": ("does:grant", "does:grant", "does:remove"),
    "colors": ("does:color",),
    "types": ("does:type",),
}


class UnsuitableError(Exception):
    """These cards don't make a question. The generator tries others."""


class Table:
    """A board in the making. Methods that bring something into the game return its label."""

    def __init__(self, pool: Pool, chance: Random, level: Level, kind: str) -> None:
        self.pool, self.chance, self.kind = pool, chance, kind
        self.depth = LEVELS.index(level)  # how many more effects than the skill needs
        self.steps: list[Step] = []
        self._owners: dict[str, str] = {}
        self._picked: set[str] = set()
        self._piles: dict[str, list[str]] = {}

    @property
    def board(self) -> Board:
        return Board(tuple(self.steps))

    def one_of(self, things: Sequence[T]) -> T:
        if not things:
            raise UnsuitableError
        return self.chance.choice(things)

    def maybe(self, odds: float = 0.5) -> bool:
        return self.chance.random() < odds

    def pick(self, *roles: str) -> str:
        """The name of a card with these roles that isn't in the board yet."""
        names = self.pool.having(*roles)
        name = self.one_of([it for it in self.chance.sample(names, min(len(names), 6)) if it not in self._picked])
        self._picked.add(name)
        return name

    def effect(self, *roles: str) -> str:
        """A card whose effect can apply to any creature, leaves it one, and changes its controller only if asked to."""
        keeps_control = ["-does:control"] * ("does:control" not in roles)
        return self.pick("open", "-gives:everything|gives:Land", *keeps_control, *roles)

    def has(self, name: str, role: str) -> bool:
        return role in self.pool.roles[name]

    def words(self, name: str, prefix: str) -> list[str]:
        return self.pool.words(name, prefix)

    def step(self, verb: Verb, value: str, **options: Any) -> None:
        self.steps.append(Step(verb, value, **options))

    def put(self, name: str, player: str = YOU, **options: Any) -> str:
        return self._introduce("put", name, player, **options)

    def cast(self, name: str, player: str = YOU, **options: Any) -> str:
        return self._introduce("cast", name, player, **options)

    def creature(self, *roles: str, player: str = YOU) -> str:
        return self.put(self.pick("body", *roles), player)

    def fitting(self, name: str, *roles: str, without: str = "") -> str:
        """A plain permanent that the card's effect applies to, or would if it had the word `without`."""
        needs = [word for word in self.words(name, "needs") if word != without]
        wanted = [f"is:{word}|has:{word}" for word in needs]
        shunned = [f"-is:{word}|has:{word}" for word in (*self.words(name, "shuns"), without) if word]
        return self.put(self.pick("body|land|trinket", *roles, *wanted, *shunned))

    def owner(self, label: str) -> str:
        return self._owners[label]

    def play(self, name: str, on: str = "", player: str = "", choose: Sequence[str] = ()) -> str:
        """Start a card's effect, on the labelled object if it has to be aimed."""
        if name == COUNTERS:
            self.step("counters", on, add={"+1/+1": self.chance.randint(1, 3)})
            return on
        lever = lever_of(self._card(name))
        if lever is None:
            raise UnsuitableError  # Its text has changed since its roles were found.
        player = player or (self.owner(on) if on and self.has(name, "yours") else self._either_player(name))
        chosen = tuple(choose) or self._choices(name)
        if lever.via in ("spell", "sweep"):
            return self.cast(name, player, targets=(on,) * (lever.via == "spell"), choose=chosen)
        if lever.via == "aura" and player == YOU:
            return self.cast(name, targets=(on,), choose=chosen)
        if lever.via in ("self", "ability"):
            label = self.put(name, player)
            self.step("activate", label, ability=lever.ability, targets=(on,) * (lever.via == "ability"), choose=chosen)
            return label
        label = self.put(name, player, attach=on if lever.via == "aura" else None, choose=chosen)
        if lever.via == "equipment":
            self.step("attach", label, to=on)
        return label

    def affect(self, label: str, *plays: str | Move, extras: str = "") -> str:
        """Make these plays in any order, with more of the kind `extras` at higher levels."""
        everything = [*plays, *(self.extras(extras) if extras else ())]
        self.chance.shuffle(everything)
        return self.in_order(label, *everything)

    def in_order(self, label: str, *plays: str | Move) -> str:
        for play in plays:
            (partial(self.play, play, label) if isinstance(play, str) else play)()
        return label

    def extras(self, about: str, count: int | None = None) -> list[str]:
        """Cards to complicate a question about this, or about "asked": whatever the question asks."""
        roles = _EXTRAS.get(self.kind if about == "asked" else about, _EXTRAS["size"])
        picked = [self.one_of(roles) for _ in range(self.depth if count is None else count)]
        names = [role if role == COUNTERS else self.effect(role, "-shrinks") for role in picked]
        return list(dict.fromkeys(names))

    def copy(self, original: str, *roles: str) -> str:
        """A permanent that enters as a copy, or a token copy."""
        name = self.pick(*roles)
        if self.has(name, "token copier"):
            label = TOKEN
            self._owners[label] = YOU
            self.cast(name, targets=(original,), creates=(label,))
            return label
        player = self.owner(original) if self.has(name, "yours") else self.one_of((YOU, OPPONENT))
        return (self.cast if player == YOU else self.put)(name, player, copy=(original,))

    def overwrite(self, label: str, original: str) -> None:
        """Make one creature a copy of another."""
        self.cast(self.pick("overwriter", "exact"), targets=(label,), choose=(original,))

    def mutate(self, label: str, name: str, place: str = "", *, resolve_triggers: bool = True) -> None:
        self.cast(name, ways=("mutate",), targets=(label,), choose=(place or self.one_of(("over", "under")),))
        pile = self._piles.setdefault(label, [label])
        pile.append(name)
        for card in pile if resolve_triggers else ():
            for held, part in faces_of(self._card(card))[0].normal.parts(Triggered):
                if any(isinstance(it, Trigger) and it.event == "mutates" for it in part.triggers):
                    self.step("trigger", label, ability=held.ability.text)

    def colorful_payment(self, name: str) -> str:
        """Mana of several colours that pays a card's cost."""
        values = faces_of(self._card(name))[0].normal
        colored = [symbol for symbol in symbols(values.mana_cost) if symbol in COLORS]
        generic = [self.one_of(list(COLORS)) for _ in range(values.mana_value - len(colored))]
        return "".join(f"{{{letter}}}" for letter in (*generic, *colored))

    def _introduce(self, verb: Verb, name: str, player: str, **options: Any) -> str:
        """Each card is used once, so its name is its label, unless a text change could choose that as a word."""
        printed = self._card(name).faces[0].name
        label = f"{printed} card" if printed in BASIC_LAND_TYPES else printed
        self._owners[label] = player
        self.step(
            verb, printed, label=label if label != name else None, player=player if player != YOU else None, **options
        )
        return label

    def _card(self, name: str) -> Card:
        if (card := self.pool.cards.find(name)) is None:
            raise UnsuitableError
        return card

    def _either_player(self, name: str) -> str:
        is_unkind = self.has(name, "does:remove") or self.has(name, "shrinks") or self.has(name, "does:set size")
        may = not self.has(name, "is:Sorcery") and not self.has(name, "via:equipment") and not self.has(name, "yours")
        return OPPONENT if may and is_unkind and self.maybe(0.7) else YOU

    def _choices(self, name: str) -> tuple[str, ...]:
        words = {"color": tuple(COLORS.values()), "creature type": USUAL_TYPES}
        return tuple(self.one_of(words.get(kind, tuple(BASIC_LAND_TYPES))) for kind in self.words(name, "chooses"))
