"""Resolves references through a run of instructions, keeping track of what each one moves, makes or chooses."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import astuple, replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.base import Instruction, Node, Objects
from rulings.oracle.ast.instructions import Instructions, Script, TargetSpec
from rulings.oracle.ast.selectors import Bound, Each, Pick, This, Together
from rulings.oracle.pending import Mention, Naming, NewTarget, Pronoun, Statement, Unperformed
from rulings.oracle.references import Discourse, Referent, UnboundError, UnresolvedError
from rulings.oracle.trees import contains, find, map_children, walk
from rulings.oracle.words import split_type_line

_MAKERS = (do.CreateTokens, do.CreateCopies, do.CopySpell)
_MOVERS = (do.Move, do.Meld, do.CastCard)
_ON_PERMANENTS = (do.Apply, do.PutCounters, do.SetStatus, do.BecomeCopy, do.Attach, do.Fight)
_COMPOUND = (do.May, do.Unless, do.If, do.OneOf, do.ForEachPlayer)


class Sequencer:
    """One pass over a script. `remembered` are the positions of mentions whose objects later words refer back to."""

    def __init__(self, discourse: Discourse, remembered: set[float], give_up: Callable[[int], Instruction]) -> None:
        self.discourse = discourse
        self.remembered = remembered
        self.give_up = give_up
        self.outcomes: dict[int, Instructions] = {}  # by sentence
        self._delayed_targets: set[int] = set()
        self._position: float = 0

    def script(self, instructions: Instructions, text: str) -> Script:
        self.discourse.note(instructions)
        opening = tuple(each for at in sorted(self.remembered) for each in self._ask_about_event(at, instructions))
        resolved = opening + self.run(instructions)
        own = [at for at in self.discourse.target_positions if at not in self._delayed_targets]
        if own and self._delayed_targets and max(own) > min(self._delayed_targets):
            raise UnresolvedError
        return Script(self._specs(own), resolved, text)

    def _ask_about_event(self, at: float, instructions: Instructions) -> Instructions:
        """An event that is taken for granted has no recorded subject, so the player is asked for it."""
        referent = self.discourse.referents[at]
        named = {each.objects.at for each in find(instructions, Naming)}
        if at in {mention.at for mention in find(instructions, Mention)} - named or referent.source is None:
            return ()
        return (self._remember(referent),)

    def _remember(self, referent: Referent) -> Instruction:
        assert referent.source is not None
        choice = do.ChooseObjects(self.discourse.resolve(referent.source))
        self.discourse.results += 1
        referent.result = self.discourse.results
        return choice

    def _specs(self, positions: list[int]) -> tuple[TargetSpec, ...]:
        specs = []
        for at in positions:
            source = self.discourse.referents[at].source
            assert isinstance(source, NewTarget)
            try:
                self.discourse.mentioned(Mention(source, at))
            except UnresolvedError:
                self.discourse.specs[at] = TargetSpec(source.spec.text)
            specs.append(self.discourse.specs[at])
        return tuple(specs)

    def run(self, instructions: Instructions) -> Instructions:
        return tuple(each for instruction in instructions for each in self._step(instruction))

    def _step(self, instruction: Instruction) -> Instructions:
        match instruction:
            case Statement():
                return self._statement(instruction)
            case Unperformed():
                if instruction.hides:
                    self.discourse.hide(instruction.at)
                return (instruction.instruction,)
            case do.Later():
                return (self._later(instruction),)
            case do.ForEach(objects=Mention() as group):
                objects = self.discourse.resolve(group)
                self.discourse.referents[group.at] = Referent(group.at, Bound("each"), group.kinds)
                return (do.ForEach(objects, self.run(instruction.instructions)),)
        if isinstance(instruction, (*_COMPOUND, do.ForEach)):
            return (map_children(instruction, self._inside),)
        return self._simple(instruction)

    def _inside(self, field: Any) -> Any:
        if not isinstance(field, tuple):
            return self.discourse.resolve(field)
        return self.run(field) if all(isinstance(each, Instruction) for each in field) else map_children(field, self._inside)

    def _statement(self, statement: Statement) -> Instructions:
        try:
            resolved = self.run(statement.instructions)
        except UnresolvedError:
            self.discourse.acted_on = None
            for inner in find(statement.instructions, Statement):
                self.outcomes[inner.index] = self._step(self.give_up(inner.index))
            resolved = self._step(self.give_up(statement.index))
            self.outcomes[statement.index] = resolved
            inners = (self.outcomes[inner.index] for inner in find(statement.instructions, Statement))
            return resolved + sum(inners, ())
        self.outcomes[statement.index] = resolved
        return resolved

    def _later(self, later: do.Later) -> do.Later:
        trigger = self.discourse.resolve(later.trigger)
        if later.trigger:
            self.discourse.note_trigger(later.trigger)
        in_trigger = {mention.at for mention in find(later.trigger, Mention)}
        mentions = [each for each in find(later.script, Mention) if isinstance(each.objects, NewTarget)]
        positions = sorted({each.at for each in mentions} - in_trigger - set(self.discourse.specs))
        instructions = self.run(later.script.instructions)
        self._delayed_targets.update(positions)
        return replace(later, trigger=trigger, script=Script(self._specs(positions), instructions, later.script.text))

    def _simple(self, instruction: Instruction) -> Instructions:
        discourse = self.discourse
        parties = self._parties(instruction)
        first = next(iter(parties.values()), None)
        before: list[Instruction] = []
        fields: dict[str, Objects] = {}
        for name, referent in parties.items():
            mention = getattr(instruction, name)
            makes_result = referent is first and isinstance(instruction, (*_MOVERS, do.ChooseObjects))
            if isinstance(mention, Pronoun):
                wanted_now = mention.kind == "card" or (makes_result and isinstance(instruction, _MOVERS))
                fields[name] = discourse.name(referent, as_it_is_now=wanted_now)
            elif referent.at in self.remembered and referent.result is None and not makes_result:
                before.append(self._remember(referent))
                fields[name] = Bound("result")
            elif referent.result == discourse.results and not referent.left:
                fields[name] = Bound("result")
            else:
                fields[name] = discourse.resolve(mention)
        resolved = self._details(replace(instruction, **fields), first, next(iter(fields), ""))
        self._record(instruction, first)
        return (*before, resolved)

    def _parties(self, instruction: Instruction) -> dict[str, Referent]:
        """What the instruction acts on directly, by field. A pronoun is never one of the other parties."""
        fields = dict(zip(instruction.__struct_fields__, astuple(instruction), strict=True))
        named = {name: self.discourse.referents[each.at] for name, each in fields.items() if isinstance(each, Mention)}
        parties = {}
        for name, each in fields.items():
            if isinstance(each, Pronoun):
                others = tuple((named | parties).values())
                parties[name] = self.discourse.antecedent(each, others, isinstance(instruction, _ON_PERMANENTS))
            elif name in named:
                parties[name] = named[name]
        return parties

    def _details(self, instruction: Instruction, first: Referent | None, field: str) -> Instruction:
        """Inside an instruction about several objects, "its" means each of them in turn."""
        discourse = self.discourse
        changes = isinstance(instruction, do.Apply)
        if first and (changes or (first.plural is not False and not isinstance(instruction, _MOVERS))):
            had_each = Bound("each") in find(instruction, Bound)
            with discourse.acting_on(first, Bound("affected" if changes else "each")):
                resolved = discourse.resolve(instruction)
            if not had_each and Bound("each") in find(resolved, Bound):
                return do.ForEach(getattr(resolved, field), (replace(resolved, **{field: Bound("each")}),))
            return resolved
        return discourse.resolve(instruction)

    def _record(self, instruction: Instruction, first: Referent | None) -> None:
        discourse = self.discourse
        positions = [node.at for node in walk(instruction) if isinstance(node, (Mention, Pronoun))]
        self._position = max([self._position, *positions]) + 0.001
        if not isinstance(instruction, (*_MAKERS, *_MOVERS, do.ChooseObjects)):
            return
        discourse.results += 1
        if first and not isinstance(instruction, _MAKERS):
            first.how = participle(instruction)
            if isinstance(instruction, do.ChooseObjects) and not first.is_group:
                return
            first.result = discourse.results
            first.left = isinstance(instruction, do.Move) and instruction.to != "battlefield"
            if isinstance(instruction, do.Move) and not first.left:
                first.kinds = (*(kind for kind in first.kinds if kind != "card"), "permanent")
            return
        at = self._position
        kinds, plural = _product(instruction)
        discourse.referents[at] = Referent(at, Bound("result"), kinds, plural, result=discourse.results)


def participle(instruction: Instruction) -> str:
    """The word for the objects that an instruction acted on: "the sacrificed creature"."""
    if isinstance(instruction, do.Move):
        by_way = {"sacrifice": "sacrificed", "discard": "discarded", "destroy": "destroyed", "mill": "milled"}
        return by_way.get(instruction.how) or ("exiled" if instruction.to == "exile" else "returned")
    return "tapped" if isinstance(instruction, do.SetStatus) else "chosen"


def _product(instruction: Instruction) -> tuple[tuple[str, ...], bool | None]:
    """The nouns for what an instruction makes, and whether it is plural."""
    if isinstance(instruction, do.CreateTokens):
        _, types, subtypes = split_type_line(instruction.faces[0].type_line)
        return ("token", *map(str.lower, types), *subtypes), None
    if isinstance(instruction, do.CreateCopies):
        return ("token", "copy", "permanent"), None
    return (("copy",), None) if isinstance(instruction, do.CopySpell) else ((), None)


def resolve_script(
    instructions: Instructions, text: str, opening: Callable[[], Discourse], give_up: Callable[[int], Instruction]
) -> tuple[Script, dict[int, Instructions]]:
    """The finished script, and what became of each sentence. Raises `UnresolvedError` if there can be none."""
    remembered: set[float] = set()
    while True:
        sequencer = Sequencer(opening(), remembered, give_up)
        try:
            return sequencer.script(instructions, text), sequencer.outcomes
        except UnboundError as unbound:
            if unbound.at in remembered:
                sequencer.discourse.referents[unbound.at].source = None
                raise UnresolvedError from unbound
            remembered.add(unbound.at)
