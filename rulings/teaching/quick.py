"""The Quick answer: from a list of cards to the board that someone who named them most likely means."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.boards.board import DEFAULT_PLAYERS, Board
from rulings.boards.labels import mentioned
from rulings.boards.running import Run, run
from rulings.cards import Card, CardSource, Overlay
from rulings.cards.names import short_name
from rulings.game.steps import Step
from rulings.layers.nodes import walk
from rulings.layers.printed import faces_of
from rulings.layers.trace import Entry
from rulings.oracle.ast import instructions as i
from rulings.oracle.ast.abilities import Activated, AsItEnters, SpellText, Static, Triggered
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.changes import SetController
from rulings.oracle.ast.selectors import Each, This
from rulings.state.characteristics import Characteristics
from rulings.teaching.bystanders import bystanders
from rulings.teaching.english import listed, sentence
from rulings.teaching.quick_questions import Answers, Ask, MustAskError, aims, completed
from rulings.teaching.timeline import step_sentences

_MOST_BYSTANDERS = 3
_MAKES_AN_EFFECT = (i.Apply, i.BecomeCopy, i.CreateCopies, i.ExchangeControl, i.Attach)
_YOU, _OPPONENT = DEFAULT_PLAYERS


class QuickBoard(Struct, frozen=True):
    board: Board  # only the steps so far, while there is something to ask
    ask: Ask | None = None
    assumed: tuple[str, ...] = ()


class _Named(Struct, frozen=True):
    card: Card
    label: str
    values: Characteristics

    @property
    def is_spell(self) -> bool:
        return self.values.is_a("Instant") or self.values.is_a("Sorcery")

    @property
    def player(self) -> str | None:
        """Taking control of one's own creature would show nothing, so a card that does so is the opponent's."""
        parts = tuple(part for held in self.values.abilities for part in held.ability.parts)
        return _OPPONENT if any(isinstance(node, SetController) for node in walk(parts)) else None

    @property
    def responds(self) -> bool:
        """Whether it is a spell that can target nothing but other spells."""
        targets = [spec for _, text in self.values.parts(SpellText) for spec in text.script.targets]
        return bool(targets) and all(isinstance(it.objects, Each) and it.objects.zones == ("stack",) for it in targets)

    @property
    def needs_others(self) -> bool:
        copies = any(isinstance(node, i.BecomeCopy) for _, part in self.values.parts(AsItEnters) for node in walk(part))
        return self.is_spell or copies or self.values.is_a("Aura")


def quick_board(cards: Sequence[Card], source: CardSource, answers: Answers | None = None) -> QuickBoard:
    """Call it again with `answers[ask.key]` until there is nothing to ask."""
    planner = _Planner(cards, source, answers or {})
    try:
        planner.plan()
    except MustAskError as question:
        return QuickBoard(planner.board(), question.ask)
    played = planner.in_the_order_named()
    return QuickBoard(played.board, assumed=tuple(planner.assumptions(played)))


class _Planner:
    """Puts down every permanent first, so that whatever needs a target can see all the candidates."""

    def __init__(self, cards: Sequence[Card], source: CardSource, answers: Answers) -> None:
        self.source, self.answers = source, answers
        self.named = list(_labelled(cards))
        self.crowd = {f"bystander-{n}": card for n, card in enumerate(bystanders(cards), 1)}
        self.extras: list[Step] = []  # the bystanders, who stand at the front
        self.permanents: list[tuple[int, Step]] = []  # each with its card's place in the list
        self.later: list[tuple[int, Step]] = []
        self._latest: Run | None = None

    def plan(self) -> None:
        joining = {named.label: way for named in self.named if (way := self._way_to_join(named))}
        for place, named in enumerate(self.named):
            if not named.needs_others and named.label not in joining:
                self.permanents.append(
                    (
                        place,
                        self._completed(Step("put", named.card.name, label=named.label, player=named.player), named),
                    )
                )
        for place, named in sorted(enumerate(self.named), key=lambda it: it[1].responds):
            if named.responds:
                self._respond(place, named)
            elif named.needs_others or named.label in joining:
                ways = joining.get(named.label, ())
                step = Step("cast", named.card.faces[0].name, label=named.label, player=named.player, ways=ways)
                self.later.append((place, self._completed(self._aimed(step), named)))
            if not named.is_spell and (use := self._use_of(named)):
                self.later.append((place, use))
        for _ in range(_MOST_BYSTANDERS):
            if not self._feed_an_idle_effect():
                break

    def board(self, steps: Sequence[Step] | None = None) -> Board:
        steps = [*self.extras, *(step for _, step in (*self.permanents, *self.later))] if steps is None else steps
        used = {step.value for step in steps}
        made_up = (card for card in self.crowd.values() if card.name in used and not self.source.find(card.name))
        return Board(tuple(steps), cards=tuple(made_up))

    def in_the_order_named(self) -> Run:
        """A spell or an Aura comes as early as it was named, but after the creatures, the lands and its targets."""
        places = {step.label: place for place, step in self.permanents}
        earliest = max(
            (at for at in places.values() if {"Creature", "Land"} & set(self.named[at].values.types)), default=0
        )
        ranked = [(place, 0, step) for place, step in self.permanents]
        for place, step in self.later:
            earliest = max(earliest, place, *(places.get(label, 0) for label in mentioned(step)))
            ranked.append((earliest, 1, step))
        steps = [*self.extras, *(step for *_, step in sorted(ranked, key=lambda it: it[:2]))]
        natural = run(self.board(steps), self.source)
        return natural if not any(it.error or it.refused for it in natural.results) else run(self.board(), self.source)

    def assumptions(self, played: Run) -> Iterator[str]:
        if self.extras:
            names = listed(step.value for step in self.extras)
            yield f"We added {names}, so that there is something to affect."
        guessed = [step for _, step in self.later if step.ability or step.targets or step.copy]
        yield from (
            text for step, text in zip(played.board.steps, step_sentences(played), strict=True) if step in guessed
        )
        if len(self.named) > 1 and not any(step.player for step in played.board.steps):
            yield sentence("One player controls everything")

    def _run(self, *more: Step) -> Run:
        cards = Overlay(self.crowd.values(), self.source)
        self._latest = run(Board((*self.board().steps, *more)), cards, earlier=self._latest)
        return self._latest

    def _completed(self, step: Step, named: _Named) -> Step:
        played = self._run()
        return completed(played.view(), step, played.cards, named.card.name, self.answers)

    def _respond(self, place: int, named: _Named) -> None:
        """Cast it while the latest spell is still on the stack, and then let everything resolve."""
        if self.later and self.later[-1][1].verb == "cast":
            self.later[-1] = self.later[-1][0], replace(self.later[-1][1], hold=True)
        step = Step("cast", named.card.faces[0].name, label=named.label)
        self.later.append((place, self._completed(step, named)))
        for waiting in reversed([it for it in self._run().view().state.objects.values() if it.zone == "stack"]):
            self.later.append((place, self._completed(Step("resolve", waiting.label), named)))

    def _way_to_join(self, named: _Named) -> tuple[str, ...]:
        """Named after another creature, or beside one that can't do the same, it is meant to mutate or be bestowed."""
        for way, barred in (("mutate", "Human"), ("bestow", "")):
            if not named.values.has(way):
                continue
            hosts = (it for it in self.named if it.values.is_a("Creature") and not it.values.is_a(barred))
            before = self.named[: self.named.index(named)]
            if any(it in before or not it.values.has(way) for it in hosts):
                return (way,)
        return ()

    def _use_of(self, named: _Named) -> Step | None:
        """Using the ability that makes a continuous effect, if the permanent has any."""
        played = self._run()
        object_id = played.view().state.labels.get(named.label)
        if object_id not in played.view().values or played.view().object(object_id or 0).zone != "battlefield":
            return None
        triggered = any(named.label in result.triggered for result in played.results)
        for kind in (Triggered, Activated) if triggered else (Activated,):
            if held := next((held for held, part in named.values.parts(kind) if _makes_an_effect(part)), None):
                step = Step("trigger" if kind is Triggered else "activate", named.label, ability=held.ability.text)
                step = self._completed(self._aimed(step), named)
                result = self._run(step).results[-1]
                return None if result.refused or result.error else step
        return None

    def _aimed(self, step: Step) -> Step:
        """See that the step has something to aim at: if need be the opponent casts it, or a bystander comes."""
        tries = [step, *[replace(step, player=None if step.player else _OPPONENT)] * (step.verb == "cast")]
        played = self._run()
        others = played.view().state.labels.keys() - {step.value}
        wanted = aims(self._run(*self._crowd_steps()).view(), step, played.cards)
        for attempt in tries:
            offered = aims(played.view(), attempt, played.cards)
            if len(offered) >= max(len(wanted), 1) and all(
                any(it.value in others for it in q.options) for q in offered
            ):
                return attempt
        for question in wanted:
            values = [option.value for option in question.options]
            present = sum(value in others for value in values)
            newcomers = [extra for extra in self._crowd_steps() if extra.label in values]
            self.extras += newcomers[: max(0, max(question.least, 1) - present)]
        return step

    def _crowd_steps(self) -> list[Step]:
        steps = (
            Step("put", card.name, label=label + "b" * bool(player), player=player)
            for player in (None, _OPPONENT)
            for label, card in self.crowd.items()
        )
        return [step for step in steps if step not in self.extras]

    def _feed_an_idle_effect(self) -> bool:
        """Add a bystander for one card whose effect reaches nothing, if any bystander would help."""
        busy = {key for key, entry in _entries(self._run()) if entry.outcomes or entry.skipped != "nothing to affect"}
        if all(named.label in busy or not _reaches_others(named) for named in self.named):
            return False
        crowd, extras = self._crowd_steps(), self.extras
        self.extras = [*extras, *crowd]
        crowded = self._run()
        self.extras = extras
        for label, entry in _entries(crowded):
            reached = {crowded.view().object(it.object).label for it in entry.outcomes if it.before != it.after}
            if label not in busy and (helper := next((step for step in crowd if step.label in reached), None)):
                self.extras.append(helper)
                return True
        return False


def _labelled(cards: Sequence[Card]) -> Iterator[_Named]:
    seen = Counter[str]()
    for card in cards:
        stem = short_name(card.faces[0].name).replace(" ", "-")[:60] or "card"
        seen[stem] += 1
        yield _Named(card, f"{stem}-{seen[stem]}", faces_of(card)[0].normal)


def _makes_an_effect(part: Part) -> bool:
    return any(isinstance(node, _MAKES_AN_EFFECT) for node in walk(part))


def _reaches_others(named: _Named) -> bool:
    return named.is_spell or any(static.objects != This() for _, static in named.values.parts(Static))


def _entries(played: Run) -> Iterator[tuple[str, Entry]]:
    """Each entry of the final trace, with the label of its source."""
    view = played.traced()
    for entry in view.trace.entries if view.trace else ():
        if entry.source.object is not None and view.knows(entry.source.object) and entry.source.origin != "defining":
            yield view.object(entry.source.object).label, entry
