"""The kinds of question that ask how the rules proceed: layers, order, dependency, triggers and turning face up."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, groupby, permutations, product

from rulings.game.inspect import turn_up_costs
from rulings.layers.abilities import Grant
from rulings.layers.applying import apply
from rulings.layers.kinds import kind_of
from rulings.layers.trace import Entry, Outcome
from rulings.oracle.ast.abilities import Triggered
from rulings.state.characteristics import Characteristics
from rulings.teaching.copies import turn_up_report
from rulings.teaching.dependence import because, dependency_report
from rulings.teaching.english import capital, listed, possessive, quote
from rulings.teaching.entries import explain_entry
from rulings.teaching.misconceptions import MISCONCEPTIONS
from rulings.teaching.misconceptions.beliefs import Belief
from rulings.teaching.questions.asking import QuestionKind
from rulings.teaching.questions.grounds import headline
from rulings.teaching.questions.question import NOTHING, Option, Reply
from rulings.teaching.questions.table import UnsuitableError
from rulings.teaching.results import Remark
from rulings.teaching.timeline import step_remarks
from rulings.teaching.traces import Traced, in_layer_one
from rulings.teaching.words import ability_texts, size_text, type_words


class _AboutEffects(QuestionKind):
    def turns(self) -> dict[int, Outcome]:
        """What each effect after layer 1 did to the subject, by its index in the trace."""
        return {at: it for at, entry, it in Traced(self.view).touching(self.subject) if not in_layer_one(entry)}

    def wording(self, entry: Entry) -> str:
        source = self.names.source(entry.source)
        if entry.source.origin == "counter":
            return source
        if not entry.phrases:
            raise UnsuitableError
        return f"{listed(quote(phrase) for phrase in entry.phrases)} from {source}"


class AskLayer(_AboutEffects):
    topic = "layers"

    def prepare(self) -> None:
        turns = self.turns()
        if not turns:
            raise UnsuitableError
        self.at = self.chance.choice(list(turns))
        self.entry, self.kind = self.truth.entries[self.at], kind_of(turns[self.at].changes[0])
        elsewhere = (it for it in self.truth.entries if it.source == self.entry.source and it is not self.entry)
        if any(mine in theirs or theirs in mine for it in elsewhere for mine, theirs in self._pairs(it)):
            raise UnsuitableError  # The same words act in two layers.

    def _pairs(self, other: Entry) -> Iterator[tuple[str, str]]:
        return product(self.entry.phrases, other.phrases)

    @property
    def prompt(self) -> str:
        return f"In which layer does this apply: {self.wording(self.entry)}?"

    def answer(self, belief: Belief) -> Reply:
        return (belief.rules.layer_of(self.kind, self.entry.source.origin),)

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        return tuple(Option(layer.key, f"Layer {layer.key}") for layer in self.truth.rules.layers)

    def reasons(self) -> Sequence[Remark]:
        layer, deed = self.entry.layer, explain_entry(self.view, self.at).headline
        return [Remark(f"Layer {layer.key} is “{layer.title}”. {deed}", (layer.rule,), self.at)]

    def parting(self, belief: Belief) -> int:
        return self.at


class AskOrder(_AboutEffects):
    form = "order"
    topic = "order"

    def prepare(self) -> None:
        self.outcomes = self.turns()
        texts = {at: capital(self.wording(self.truth.entries[at])) for at in self.outcomes}
        if not 3 <= len(set(texts.values())) == len(texts) <= 5:
            raise UnsuitableError
        # Numbered in the order of their words, so that the numbers say nothing.
        self.values = {at: str(number) for number, at in enumerate(sorted(texts, key=texts.__getitem__), 1)}
        self.texts = texts

    @property
    def prompt(self) -> str:
        return f"In what order do these apply to {self.who}?"

    def answer(self, belief: Belief) -> Reply | None:
        places = {at: belief.counterpart(self.truth.entries[at]) for at in self.outcomes}
        found = sorted((place, at) for at, place in places.items() if place is not None)
        return tuple(self.values[at] for _, at in found) if len(found) == len(places) else None

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        return tuple(Option(value, self.texts[at]) for at, value in self.values.items())

    def also_right(self) -> tuple[Reply, ...]:
        """The layers keep their order. Within one, any order will do that respects dependency and ends the same."""
        layers = groupby(self.outcomes, key=lambda at: self.truth.entries[at].layer)
        choices = [list(self._equivalents(tuple(group))) for _, group in layers]
        orders = [tuple(self.values[at] for at in chain.from_iterable(parts)) for parts in product(*choices)]
        return tuple(orders[1:])

    def _equivalents(self, true_order: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        entries, ending = self.truth.entries, self._ending(true_order, true_order[0])
        is_bound = any(entries[at].waited_for or entries[at].ahead_of for at in true_order)
        for order in [true_order] if is_bound else permutations(true_order):
            if self._ending(order, true_order[0]) == ending:
                yield order

    def _ending(self, order: Sequence[int], first: int) -> Hashable:
        values: Characteristics = self.outcomes[first].before
        for at in order:
            source = self.truth.entries[at].source
            values = apply(self.outcomes[at].changes, values, Grant(source.key, source.timestamp, source.object))
        words = frozenset(type_words(values)), frozenset(ability_texts(values))
        return words, values.name, values.colors, values.controller, size_text(values)

    def reasons(self) -> Sequence[Remark]:
        return [headline(self.view, at) for at in self.outcomes]

    def parting(self, belief: Belief) -> int | None:
        believed = self.answer(belief) or ()
        return next((at for at, value in zip(self.outcomes, believed, strict=False) if self.values[at] != value), None)


class AskDepends(QuestionKind):
    topic = "dependency"

    def prepare(self) -> None:
        seeming = (Belief(self.truth.played, it) for it in MISCONCEPTIONS.values() if self.topic in it.topics)
        pairs = self.truth.dependencies or [pair for belief in seeming for pair in belief.dependencies]
        if not pairs:
            raise UnsuitableError
        self.pair = sorted(self.chance.choice(pairs), key=lambda source: source.timestamp)
        for source in self.pair:
            keys = {entry.source.key for entry in self.truth.entries if entry.source.object == source.object}
            if keys != {source.key}:
                raise UnsuitableError  # "Its effect" would be ambiguous.
        self.first, self.second = (self.names.effect(source) for source in self.pair)

    @property
    def prompt(self) -> str:
        return f"Is there a dependency between {self.first} and {self.second}?"

    def answer(self, belief: Belief) -> Reply:
        found = {(effect.key, on.key) for effect, on in belief.dependencies}
        one, other = (source.key for source in self.pair)
        return (("neither", "first", "second", "both")[((one, other) in found) + 2 * ((other, one) in found)],)

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        return (
            Option("first", capital(f"{self.first} depends on {self.second}")),
            Option("second", capital(f"{self.second} depends on {self.first}")),
            Option("both", "Each depends on the other"),
            Option("neither", "Neither depends on the other"),
        )

    def _entries(self) -> tuple[int, int]:
        """An entry of each effect, in the same layer if they share one, and the one that waits first."""
        entries = self.truth.entries
        own = ([at for at, it in enumerate(entries) if it.source.key == source.key] for source in self.pair)
        pairs = [pair for one, other in product(*own) for pair in ((one, other), (other, one))]
        return max(
            pairs,
            key=lambda it: (dependency_report(self.view, *it).depends, entries[it[0]].layer == entries[it[1]].layer),
        )

    def reasons(self) -> Sequence[Remark]:
        traced, (at, other_at) = Traced(self.view), self._entries()
        one, other = traced.entries[at], traced.entries[other_at]
        both_ways = [traced.dependency(one.layer, a.source, b.source) for a, b in ((one, other), (other, one))]
        if len(loop := [it for it in both_ways if it]) == 2:
            texts = (f"{self.names.effect(it.effect)} depends on the other: {because(traced, it)}" for it in loop)
            ending = f"That is a loop, so timestamps decide, and {self.first} goes first"
            return [*(traced.remark(text, "613.8a") for text in texts), traced.remark(ending, "613.8b")]
        why = dependency_report(self.view, at, other_at).why
        if one.layer == other.layer and not loop:
            return [why, traced.remark("The same test fails the other way round, so neither waits", "613.8a")]
        return [why]

    def parting(self, belief: Belief) -> int:
        return min(self._entries())


class AskTrigger(QuestionKind):
    topic = "triggers"

    def prepare(self) -> None:
        now, printed = self.view.of(self.subject), self.view.object(self.subject).base.faces[0].normal
        texts = {held.ability.text for values in (now, printed) for held, _ in values.parts(Triggered)}
        if len(texts) != 1:
            raise UnsuitableError
        self.text = texts.pop()

    @property
    def prompt(self) -> str:
        return f"Does {quote(self.text)} trigger for {self.who} during the last step?"

    def answer(self, belief: Belief) -> Reply | None:
        return None if belief.triggered is None else (str(belief.triggered.count(self.label)),)

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        return Option("0", "No"), Option("1", "Yes, once"), Option("2", "Yes, twice")

    def reasons(self) -> Sequence[Remark]:
        said = step_remarks(self.truth.played, len(self.truth.played.results) - 1)
        return said or [Remark(f"Nothing in the last step triggers {possessive(self.who, 'ability')}.", ("603.2",))]

    def parting(self, belief: Belief) -> int | None:
        return next((at for at, _, _ in Traced(self.view).touching(self.subject)), None)

    def miscopied(self, belief: Belief) -> str:
        copies = (it.label for it in self.view.state.objects.values() if it.base.kind == "copy" and it.label)
        return next(copies, "") if belief.rules.spell_copies_are_cast else ""


class AskTurnUp(QuestionKind):
    form = "several"
    topic = "turning up"

    @property
    def prompt(self) -> str:
        return f"Can {self.who} be turned face up now? Select every cost that its controller could pay to do so."

    def answer(self, belief: Belief) -> Reply | None:
        found = belief.find(self.label)
        return None if found is None else tuple(sorted(set(turn_up_costs(belief.view, found)))) or (NOTHING,)

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        cards = [it.base.faces[0].normal for it in self.view.state.objects.values() if it.base.card]
        morphs = [(it, held.ability) for it in cards for held in it.abilities if held.ability.keyword == "morph"]
        costs = {cost for card, morph in morphs for cost in (card.mana_cost, morph.argument)}
        costs = (costs | {cost for answer in answers for cost in answer}) - {NOTHING}
        return (*(Option(cost, cost) for cost in sorted(costs)), Option(NOTHING, "It can't be turned face up"))

    def reasons(self) -> Sequence[Remark]:
        return [turn_up_report(self.view, self.subject).why]

    def parting(self, belief: Belief) -> int | None:
        return next((at for at, entry in enumerate(self.truth.entries) if entry.layer.key == "1b"), None)
