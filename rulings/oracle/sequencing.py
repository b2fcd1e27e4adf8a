"""Resolves references through a run of instructions, keeping track of what each one moves, makes or chooses."""

from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.actions import EACH, RESULT, Dig
from rulings.oracle.ast.amounts import Did, Not
from rulings.oracle.ast.base import Instruction, Objects
from rulings.oracle.ast.chance import Clash, FlipCoin, ResultIn, RollDie
from rulings.oracle.ast.instructions import Instructions, Script, TargetSpec
from rulings.oracle.ast.selectors import ChosenPlayer, Pick
from rulings.oracle.forks import Fork
from rulings.oracle.outcomes import MOVERS, counted_by, deeds_of, dug_up, measure_words, note_action, product_of
from rulings.oracle.parser import Span
from rulings.oracle.parties import parties_of, several_dealers, with_details, with_its_host
from rulings.oracle.pending import (
    Mention,
    Naming,
    NewTarget,
    Pronoun,
    Statement,
    Unperformed,
    end_of,
    is_finished,
    just_after,
    just_before,
)
from rulings.oracle.references import Discourse, UnboundError, UnresolvedError
from rulings.oracle.referents import Memory, Referent
from rulings.oracle.trees import find, map_children, walk
from rulings.oracle.verdicts import not_read

_LEAVE_RESULT = (
    do.Happen,
    RollDie,
    Clash,
    FlipCoin,
    do.Again,
    do.Apply,
    do.PutCounters,
    do.BecomeCopy,
    do.Attach,
    do.DealDamage,
    do.Choose,
    do.Establish,
)
_LOOPS = (do.ForEachPlayer, do.ForEach, do.Repeat, do.Process)


class Sequencer:
    """One pass over a script. `wanted` is what later words need to have been remembered."""

    def __init__(self, discourse: Discourse, wanted: list[Memory], spans: list[Span]) -> None:
        self.discourse = discourse
        self.wanted = wanted
        self.spans = spans  # of the sentences
        self.outcomes: dict[int, Instructions] = {}  # by sentence
        self._delayed_targets: set[float] = set()
        self._sentence = 0  # the one being resolved; the alternatives of an "if" count as one
        self._last_may: Fork | None = None

    def script(self, instructions: Instructions, text: str) -> Script:
        before = list(self.discourse.referents.values())
        self.discourse.note(instructions)
        resolved = self._remember(before) + self.run(instructions)
        own = [at for at in sorted(self.discourse.targets) if at not in self._delayed_targets]
        if own and self._delayed_targets and max(own) > min(self._delayed_targets):
            raise UnresolvedError
        return Script(self._specs(own), resolved, text)

    def _remember(self, referents: list[Referent]) -> Instructions:
        kept = []
        for each in referents:
            if Memory(each.at) in self.wanted and each.slot is None and each.source is not None:
                objects = self.discourse.resolve(Mention(each.source, each.at))
                each.slot = self.wanted.index(Memory(each.at))
                kept.append(do.Remember(objects, each.slot))
        return tuple(kept)

    def _specs(self, positions: list[float]) -> tuple[TargetSpec, ...]:
        for at in positions:
            with suppress(UnresolvedError):  # an unread target is still counted
                self.discourse.target(at)
        return tuple(self.discourse.specs[at] for at in positions)

    def run(self, instructions: Instructions) -> Instructions:
        return tuple(each for instruction in _said_once(instructions) for each in self._step(instruction))

    def _step(self, instruction: Instruction) -> Instructions:
        match instruction:
            case Statement():
                return self._statement(instruction)
            case Unperformed():
                if not isinstance(instruction.instruction, do.NoVisibleEffect):
                    self.discourse.results += 1
                    self.discourse.skipped, self.discourse.measured = True, ()
                if instruction.hides:
                    self.discourse.hide(instruction.at)
                if instruction.hides_player:
                    self.discourse.players[end_of(instruction.at)] = None
                return (instruction.instruction,)
            case do.Later():
                return (self._later(instruction),)
            case do.ForEach(objects=Mention() | Pronoun() as group):
                return (self._for_each(group, instruction.instructions),)
            case do.If() | do.OneOf():
                return (self._branching(instruction),)
            case do.May() | do.Unless():
                self.discourse.results += bool(find(instruction, do.PayMana))
                fork = Fork(self.discourse)
                with fork.branch():
                    resolved = map_children(instruction, self._inside)
                fork.join(self._sentence)
                self._last_may = fork
                return (resolved,)
        if isinstance(instruction, _LOOPS):
            loop = map_children(instruction, self._inside)
            self._several(instruction)
            return (loop,)
        return self._simple(instruction)

    def _branching(self, choice: do.If | do.OneOf) -> Instruction:
        """Each alternative starts from how things stood before any of them."""
        discourse = self.discourse
        if isinstance(choice, do.OneOf):
            bodies = self._alternatives([(body, False) for _, body in choice.branches])
            return replace(choice, branches=tuple(zip((word for word, _ in choice.branches), bodies, strict=True)))
        condition = discourse.resolve(choice.condition)
        if isinstance(condition, ResultIn):  # no other row of the table follows from this one
            with Fork(discourse).aside():
                return do.If(condition, self.run(choice.then))
        then, otherwise = self._alternatives(
            [(choice.then, condition == Not(Did())), (choice.otherwise, condition == Did())]
        )
        return do.If(condition, then, otherwise)

    def _alternatives(self, bodies: list[tuple[Instructions, bool]]) -> list[Instructions]:
        """Each comes with whether it is what happens when the last "may" is declined."""
        fork, sentence, undone = Fork(self.discourse), self._sentence, self._last_may
        resolved = []
        for body, declined in bodies:
            with fork.branch(undone if declined and body else None):
                resolved.append(self.run(body))
        fork.join(sentence)
        return resolved

    def _inside(self, field: Any) -> Any:
        if not isinstance(field, tuple):
            return self.discourse.resolve(field)
        if not all(isinstance(each, Instruction) for each in field):
            return map_children(field, self._inside)
        return self.run(field)

    def _statement(self, statement: Statement) -> Instructions:
        self._sentence = statement.index
        self.discourse.reached = just_before(self.spans[statement.index].start)
        named = [self.discourse.referents[each.objects.at] for each in find(statement, Naming)]
        try:
            self.outcomes[statement.index] = self._remember(named) + self.run(statement.instructions)
            if not is_finished(self.outcomes[statement.index]):
                raise UnresolvedError
        except UnresolvedError as error:
            if isinstance(error, UnboundError) and error.memory not in self.wanted:
                raise
            indexes = sorted({each.index for each in find(statement, Statement)})
            self.outcomes |= {index: self._step(not_read(self.spans[index])) for index in indexes}
            return tuple(each for index in indexes for each in self.outcomes[index])
        return self.outcomes[statement.index]

    def _for_each(self, group: Mention | Pronoun, instructions: Instructions) -> do.ForEach:
        objects = self.discourse.resolve(group)
        kinds = group.kinds if isinstance(group, Mention) else self.discourse.antecedent(group).kinds
        how = self.discourse.referents[group.at].how if isinstance(group, Mention) else group.how
        at = just_after(group.at)
        self.discourse.referents[at] = Referent(at, EACH, kinds, how=how)
        loop = do.ForEach(objects, self.run(instructions))
        del self.discourse.referents[at]
        self._several(instructions)
        return loop

    def _several(self, looped: object) -> None:
        """After a loop, what was picked each time may be spoken of as "those creatures"."""
        for each in find(looped, Mention):
            if isinstance(each.objects, Pick) and each.plural is False:
                self.discourse.referents[each.at].plural = None

    def _later(self, later: do.Later) -> do.Later:
        trigger = self.discourse.resolve(later.trigger)
        if later.trigger:
            self.discourse.note_trigger(later.trigger)
        mentions = [each for each in find(later.script, Mention) if isinstance(each.objects, NewTarget)]
        positions = sorted({each.at for each in mentions} - set(self.discourse.specs))
        parties = [self.discourse.referents[each.at] for each in find(later.trigger, Mention)]
        with Fork(self.discourse).aside():
            instructions = self._remember(parties) + self.run(later.script.instructions)
        self._delayed_targets.update(positions)
        return replace(later, trigger=trigger, script=Script(self._specs(positions), instructions, later.script.text))

    def _simple(self, instruction: Instruction) -> Instructions:
        discourse = self.discourse
        parties = parties_of(discourse, instruction)
        first = next(iter(parties.values()), None)
        before = self._remember(
            [each for name, each in parties.items() if isinstance(getattr(instruction, name), Mention)]
        )
        fields: dict[str, Objects] = {}
        dealers = several_dealers(instruction, parties)
        for name, referent in parties.items():
            words = getattr(instruction, name)
            if referent is dealers and name != "source":
                continue  # "itself" is each of them in turn
            if isinstance(words, Pronoun):
                moves_it = referent is first and isinstance(instruction, MOVERS)
                fields[name] = discourse.name(referent, moves_it or words.is_current)
            else:
                fields[name] = (
                    discourse.name(referent) if referent.used and referent.is_group else discourse.resolve(words)
                )
        named = with_its_host(discourse, replace(instruction, **fields), first)
        resolved = with_details(discourse, named, dealers or first, "source" if dealers else next(iter(fields), ""))
        for name, referent in parties.items():
            referent.used = True
            if name == "original":  # after "a copy of X", "it" is the copy, and "that creature" is X
                referent.salient, referent.is_party = False, True
        return (*before, resolved, *self._record(instruction, first))

    def _record(self, instruction: Instruction, first: Referent | None) -> Instructions:
        """Notes what the instruction leaves as its result, and remembers that if it is wanted later."""
        discourse = self.discourse
        positions = [node.at for node in walk(instruction) if isinstance(node, (Mention, Pronoun))]
        position = discourse.reached = just_after(max([discourse.reached, *positions]))
        discourse.measured = measure_words(instruction) or (
            () if isinstance(instruction, MOVERS) else discourse.measured
        )
        for how in deeds_of(instruction):
            discourse.deeds[how].add(self._sentence)
        if counted := counted_by(instruction, just_before(position)):
            discourse.referents.setdefault(counted.at, counted)
        if isinstance(instruction, Dig):
            discourse.referents |= {each.at: each for each in dug_up(instruction, position)}
            discourse.reached = just_after(position)
        discourse.results += not isinstance(instruction, _LEAVE_RESULT)
        if isinstance(instruction, Clash) or (isinstance(instruction, do.Choose) and instruction.kind == "player"):
            discourse.players[position] = ChosenPlayer()
        if first and isinstance(instruction, do.SetStatus) and instruction.action == "tap":
            first.how = "tapped"
        if first and isinstance(instruction, (*MOVERS, do.ChooseObjects)):
            referent = first
            note_action(first, instruction)
            if isinstance(instruction, do.ChooseObjects) and not first.is_group:
                return ()
        elif product := product_of(instruction, position):
            referent = discourse.referents[position] = product
        else:
            return ()
        referent.result, referent.result_slot = discourse.results, None
        if (memory := Memory(referent.at, is_result=True)) not in self.wanted:
            return ()
        referent.result_slot = self.wanted.index(memory)
        return (do.Remember(RESULT, referent.result_slot),)


def _said_once(instructions: Instructions) -> Instructions:
    """Of the events of one delayed trigger, only the last carries its instructions."""
    return tuple(
        replace(each, script=Script()) if isinstance(each, do.Later) and getattr(after, "alternative", False) else each
        for each, after in zip_longest(instructions, instructions[1:])
    )


def resolve_script(
    instructions: Instructions, text: str, opening: Callable[[], Discourse], spans: list[Span]
) -> tuple[Script, dict[int, Instructions]]:
    """The finished script, and what became of each sentence. Raises `UnresolvedError` if there can be none."""
    wanted: list[Memory] = []
    while True:
        sequencer = Sequencer(opening(), wanted, spans)
        try:
            return sequencer.script(instructions, text), sequencer.outcomes
        except UnboundError as unbound:
            if unbound.memory in wanted:
                raise
            wanted.append(unbound.memory)
