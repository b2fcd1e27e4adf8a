"""Reading an ability's words against a board: who "you" is, what "this" is, what was chosen."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulings.layers import conditions, counting, fixing, history, matching, selecting, wording  # noqa: F401 (registers)
from rulings.oracle.ast.base import Amount, Change, Condition, Objects, Players, Test, Word, WordKind
from rulings.state.characteristics import Characteristics, Held
from rulings.state.flags import Flag
from rulings.state.objects import Bindings, Choice, Ref

if TYPE_CHECKING:
    from rulings.layers.view import View


@dataclass(slots=True, eq=False)
class Scope:
    view: "View"
    source: int | None
    controller: str
    bindings: Bindings
    held: Held | None = None
    affected: int | None = None

    def about(self, object_id: int | None) -> "Scope":
        return Scope(self.view, self.source, self.controller, self.bindings, self.held, object_id)

    def bound(self, bindings: Bindings) -> "Scope":
        return Scope(self.view, self.source, self.controller, bindings, self.held, self.affected)

    def refs(self, objects: Objects) -> list[Ref]:
        return list(selecting.select(objects, self))

    def objects(self, objects: Objects) -> list[int]:
        return [ref for ref in selecting.select(objects, self) if isinstance(ref, int)]

    def players(self, players: Players) -> list[str]:
        return selecting.select_players(players, self)

    def predicate(self, test: Test) -> matching.Predicate:
        return matching.predicate(test, self)

    def passes(self, object_id: int, test: Test) -> bool:
        return self.predicate(test)(object_id, self.view.of(object_id))

    def would_pass(self, object_id: int | None, values: Characteristics, test: Test) -> bool:
        """Whether the object would pass the test if it had these values."""
        return self.predicate(test)(object_id or 0, values)

    def amount(self, amount: Amount) -> int:
        return amount if isinstance(amount, int) else counting.count(amount, self)

    def holds(self, condition: Condition) -> bool:
        return conditions.holds(condition, self)

    def words(self, word: Word) -> tuple[str, ...]:
        return (word,) if isinstance(word, str) else wording.select_words(word, self)

    def fix(self, changes: tuple[Change, ...], object_id: int | None) -> tuple[Change, ...]:
        return fixing.fix(changes, self.about(object_id))

    def chosen(self, kind: WordKind) -> tuple[str, ...]:
        """What was chosen in this resolution, or else for a linked ability. Nothing, if it is undefined (607.5a)."""
        for choices in self._choices():
            if found := tuple(choice.value for choice in choices if _family(choice.kind) == _family(kind)):
                return found
        return ()

    def fact(self, fact: str, numeric: bool) -> int:
        """Something that the board doesn't track. Until a step sets it, the assumption is flagged."""
        settled = self.view.state.player(self.controller).facts
        if fact in settled:
            return settled[fact]
        if fact not in self.view.state.facts:
            known = self.source is not None and self.view.knows(self.source)
            name = self.view.of(self.source).name if known and self.source is not None else None
            text = f"Assumed to be {'0' if numeric else 'false'}: {fact}"
            self.view.flag(Flag(name or "An effect", text, "assumed", fact, numeric))
        return self.view.state.facts.get(fact, 0)

    def _choices(self) -> list[tuple[Choice, ...]]:
        found, held = [self.bindings.choices], self.held
        if held and held.granter is not None and self.view.knows(held.granter):
            found.append(self.view.object(held.granter).choices)
        if self.source is not None and self.view.knows(self.source):
            own = self.view.object(self.source).choices
            found.append(tuple(choice for choice in own if held is None or choice.link == held.timestamp))
        return found


def _family(kind: WordKind) -> str:
    return "land type" if kind.endswith("land type") else kind
