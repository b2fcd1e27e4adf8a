"""What a kind of question has to say, and the kinds that ask for one of an object's characteristics."""

from collections.abc import Iterator, Sequence
from random import Random

from rulings.layers.copying import values_to_copy
from rulings.layers.fixed import fixed_words
from rulings.oracle.ast.changes import AddTypes, SetTypes
from rulings.oracle.words import COLORS
from rulings.state.characteristics import Characteristics
from rulings.state.objects import player_name
from rulings.teaching.copies import clone_report
from rulings.teaching.english import capital, listed, quote, sentence
from rulings.teaching.history import history
from rulings.teaching.misconceptions.base import Topic
from rulings.teaching.misconceptions.beliefs import Belief
from rulings.teaching.misses import unmet_changes
from rulings.teaching.names import Names
from rulings.teaching.questions.grounds import grounds, with_causes
from rulings.teaching.questions.question import NOTHING, Form, Level, Option, Reply, Trap, type_line_place
from rulings.teaching.questions.table import UnsuitableError
from rulings.teaching.results import Field, Remark
from rulings.teaching.traces import Traced
from rulings.teaching.words import ability_phrase, ability_texts, condensed, describe, size_text, type_words

_MOST_OPTIONS = 9
_LONGEST_OPTION = 320


class QuestionKind:
    """One question about one played board. The constructor raises UnsuitableError if there is none to ask."""

    form: Form = "one"
    topic: Topic = "values"

    def __init__(self, truth: Belief, label: str, level: Level, chance: Random) -> None:
        self.truth, self.label, self.level, self.chance = truth, label, level, chance
        self.view, self.names = truth.view, Names(truth.view)
        self.subject = self.view.state.labels[label]
        # What it is copying, and so the name of a token or of a spell's copy, may be the answer.
        found = self.view.object(self.subject)
        made = {"token": "the token", "copy": "the copy"}.get(found.base.kind)
        named = (self.names.phrase if found.face_down else self.names.itself)(self.subject)
        self.who = "the merged creature" if len(found.components) > 1 else made or named
        self.prepare()

    def prepare(self) -> None:
        """Choose whatever else the question is about."""

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    def answer(self, belief: Belief) -> Reply | None:
        """None if someone with this belief would have no answer to give."""
        raise NotImplementedError

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        """What to offer, given the true answer and the misconceived ones."""
        return ()

    def also_right(self) -> tuple[Reply, ...]:
        return ()

    def slips(self) -> Iterator[Trap]:
        """Wrong answers that can be accounted for without a misconception."""
        yield from ()

    def reasons(self) -> Sequence[Remark]:
        raise NotImplementedError

    def parting(self, belief: Belief) -> int | None:
        return belief.parting(self.label)

    def miscopied(self, belief: Belief) -> str:
        return belief.miscopied(self.label)


class _AboutValues(QuestionKind):
    field: Field

    def answer(self, belief: Belief) -> Reply | None:
        found = belief.find(self.label)
        return None if found is None else self.read(belief.view.of(found))

    def read(self, values: Characteristics) -> Reply | None:
        raise NotImplementedError

    def reasons(self) -> Sequence[Remark]:
        return grounds(self.view, self.subject, self.field)

    def parting(self, belief: Belief) -> int | None:
        return belief.parting(self.label, self.field)


class AskSize(_AboutValues):
    form = "size"
    field = "size"

    @property
    def prompt(self) -> str:
        return f"What are the power and toughness of {self.who}?"

    def read(self, values: Characteristics) -> Reply | None:
        return (size_text(values),) if values.is_a("Creature") and values.power is not None else None


class AskController(_AboutValues):
    field = "controller"

    @property
    def prompt(self) -> str:
        return f"Who controls {self.who}?"

    def read(self, values: Characteristics) -> Reply:
        return (values.controller,)

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        return tuple(Option(player.name, player_name(player.name)) for player in self.view.state.players)


class _Selecting(_AboutValues):
    """The options are whatever the object had at any point, or has in some misconception, and a near miss."""

    form = "several"
    noun: str
    nothing = ""
    near_misses: tuple[str, ...] = ()

    @property
    def prompt(self) -> str:
        return f"Which {self.noun} does {self.who} have? Select all of them."

    def expected(self) -> Sequence[str]:
        """What a reader of the cards might think that it gets, though it doesn't."""
        return ()

    def members(self, values: Characteristics) -> Sequence[str]:
        raise NotImplementedError

    def read(self, values: Characteristics) -> Reply:
        return tuple(sorted(set(self.members(values)))) or (NOTHING,)

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        met = [word for row in history(self.view, self.subject) for word in self.members(row.values)]
        known = {*met, *self.expected(), *(word for answer in answers for word in answer)} - {NOTHING}
        spare = [word for word in self.near_misses if word not in known]
        words = sorted([*known, *self.chance.sample(spare, min(1, len(spare)))], key=type_line_place)
        if not 2 < len(words) + bool(self.nothing) <= _MOST_OPTIONS:
            raise UnsuitableError
        return (*(Option(word, word) for word in words), *[Option(NOTHING, self.nothing)] * bool(self.nothing))


class AskTypes(_Selecting):
    field = "types"
    noun = "supertypes, card types and subtypes"
    near_misses = ("Artifact", "Enchantment", "Legendary", "Basic")

    def expected(self) -> Sequence[str]:
        traced = Traced(self.view)
        missed = (it for entry in traced.entries for it in unmet_changes(traced, entry).get(self.subject, ()))
        return condensed(word for it in missed if isinstance(it, AddTypes | SetTypes) for word in fixed_words(it.words))

    def members(self, values: Characteristics) -> Sequence[str]:
        return type_words(values)


class AskAbilities(_Selecting):
    field = "abilities"
    noun, nothing = "abilities", "No abilities"
    near_misses = ("Flying", "Haste", "Trample", "Vigilance")

    def members(self, values: Characteristics) -> Sequence[str]:
        return ability_texts(values)


class AskColors(_Selecting):
    field = "colors"
    noun = "colors"

    def members(self, values: Characteristics) -> Sequence[str]:
        return values.colors

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        return (*(Option(letter, capital(word)) for letter, word in COLORS.items()), Option(NOTHING, "Colorless"))


class AskCopy(QuestionKind):
    @property
    def prompt(self) -> str:
        return f"Suppose that a creature enters as a copy of {self.who}. What is it, before any other effect applies?"

    def answer(self, belief: Belief) -> Reply | None:
        found = belief.find(self.label)
        return None if found is None else (capital(in_full(values_to_copy(belief.view, found).normal)),)

    def options(self, answers: Sequence[Reply]) -> tuple[Option, ...]:
        passed_through = (capital(in_full(row.values)) for row in reversed(history(self.view, self.subject)))
        texts = list(dict.fromkeys([*(answer[0] for answer in answers), *passed_through]))
        if (len(texts) < 3 and self.level != "beginner") or max(map(len, texts)) > _LONGEST_OPTION:
            raise UnsuitableError
        return tuple(Option(text, text) for text in sorted(texts[: max(4, len(set(answers)))]))

    def slips(self) -> Iterator[Trap]:
        for row in history(self.view, self.subject):
            stage = f"what it has become in layer {row.layer.key}" if row.layer else "the card as printed"
            feedback = f"That is {stage}. A copy takes what it is at the end of layer 1, no sooner and no later."
            yield Trap((capital(in_full(row.values)),), entry=row.entry, feedback=feedback)

    def reasons(self) -> Sequence[Remark]:
        report = clone_report(self.view, self.subject)
        return (*report.comes_along, *report.stays_behind)


class AskRuling(_AboutValues):
    form = "words"
    field = "size"

    @property
    def prompt(self) -> str:
        return f"A player calls you over and asks: “What exactly is {self.who} now, and why?” Give your ruling."

    def read(self, values: Characteristics) -> Reply:
        return (sentence(f"{in_full(values)}, controlled by {player_name(values.controller)}"),)

    def reasons(self) -> Sequence[Remark]:
        changes = [
            Remark(f"{row.source_name}, in layer {row.layer.key}: {row.sentence}", (row.layer.rule,), row.entry)
            for row in history(self.view, self.subject)
            if row.layer
        ]
        return with_causes(self.view, self.subject, changes) if changes else super().reasons()

    def parting(self, belief: Belief) -> int | None:
        return belief.parting(self.label)


def in_full(values: Characteristics) -> str:
    """ "Wind Drake, a 2/2 blue Drake creature with flying"."""
    texts = sorted(set(ability_texts(values)), key=lambda text: (text.endswith("."), text))
    abilities = listed(quote(it) if it.endswith((".", '"')) else ability_phrase([it]) for it in texts) or "no abilities"
    described = f"{describe(values)} with {abilities}"
    return f"{values.name}, {described}" if values.name else f"{described} and no name"
