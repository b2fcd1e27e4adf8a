"""The Quick answer: from a list of cards to the board that someone who named them most likely means."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.boards.board import Board
from rulings.boards.labels import mentioned
from rulings.boards.running import Run, run
from rulings.cards import Card, CardSource, Overlay
from rulings.game.steps import Step, Verb
from rulings.layers.trace import Entry
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Activated, Triggered
from rulings.state.game import GameState
from rulings.teaching.bystanders import STAGE_CARDS, bystanders, stagings
from rulings.teaching.departures import last_moments
from rulings.teaching.english import listed, sentence
from rulings.teaching.quick_cards import OPPONENT, Named, labelled, makes_an_effect
from rulings.teaching.quick_questions import Answers, MustAskError, OpenQuestion, aims, completed, is_face_down
from rulings.teaching.timeline import step_sentences

_MOST_BYSTANDERS = 3
_MOST_STAGED = 4
_A_DECK = 12  # So many different cards are a deck list, whose owner doesn't want a question about each.


class QuickBoard(Struct, frozen=True):
    board: Board  # only the steps so far, while there is something to ask
    ask: OpenQuestion | None = None
    assumed: tuple[str, ...] = ()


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
        self.is_deck = len(set(cards)) >= _A_DECK
        self.named = [it for it in labelled(cards) if not (self.is_deck and it.is_one_shot)]
        self.crowd = {f"bystander-{n}": card for n, card in enumerate(bystanders(cards), 1)}
        self.extras: list[Step] = []  # the bystanders, who stand at the front
        self.permanents: list[tuple[int, Step]] = []  # each with its card's place in the list
        self.later: list[tuple[int, Step]] = []
        self.staged: list[Step] = []  # those of the later steps that only give a spell something to target
        self.held_back: list[str] = []  # the creatures that couldn't have survived where they were named
        self._latest: Run | None = None

    def plan(self) -> None:
        joining = {named.label: way for named in self.named if (way := self._way_to_join(named))}
        for place, named in enumerate(self.named):
            if not named.needs_others and named.label not in joining:
                self.permanents.append((place, self._completed(self._arrival(place, named), named)))
        self._hold_back_the_frail()
        for place, named in sorted(enumerate(self.named), key=lambda it: it[1].responds):
            if self.is_deck and any(it.card == named.card for it in self.named[:place]):
                continue
            if named.responds:
                self._respond(place, named)
            elif named.needs_others or named.label in joining:
                ways = joining.get(named.label, ())
                verb: Verb = "put" if named.values.is_a("Land") else "cast"
                step = Step(verb, named.card.faces[0].name, label=named.label, player=named.player, ways=ways)
                self._cast(place, self._aimed(step), named)
            if not named.is_spell and (use := self._use_of(named)):
                self.later.append((place, use))
        for _ in range(_MOST_BYSTANDERS):
            if not self._feed_an_idle_effect():
                break

    def board(self, steps: Sequence[Step] | None = None) -> Board:
        steps = [*self.extras, *(step for _, step in (*self.permanents, *self.later))] if steps is None else steps
        used = {step.value for step in steps}
        made_up = (card for card in self._props if card.name in used and not self.source.find(card.name))
        return Board(tuple(steps), cards=tuple(made_up))

    def in_the_order_named(self) -> Run:
        """A spell or an Aura comes as early as it was named, but after the creatures, the lands and its targets.

        A spell that makes no continuous effect waits for every permanent, since any of them may bear on it.
        """
        places = {step.label: place for place, step in self.permanents}
        earliest = max(
            (at for at in places.values() if {"Creature", "Land"} & set(self.named[at].values.types)), default=0
        )
        ranked = [(place, 0, step) for place, step in self.permanents]
        for place, step in self.later:
            earliest = max(earliest, place, *(places.get(label, 0) for label in mentioned(step)))
            earliest = len(self.named) if self.named[place].is_one_shot else earliest
            ranked.append((earliest, 1, step))
        steps = [*self.extras, *(step for *_, step in sorted(ranked, key=lambda it: it[:2]))]
        natural = run(self.board(steps), self.source)
        return natural if not any(it.error or it.refused for it in natural.results) else run(self.board(), self.source)

    def assumptions(self, played: Run) -> Iterator[str]:
        if added := [step.value for step in (*self.extras, *self.staged) if step.verb in ("put", "cast")]:
            yield f"We added {listed(dict.fromkeys(added))}, so that there is something to affect."
        if self.is_deck:
            yield "In a list this long, each spell or ability is used once, and only if it makes a continuous effect."
        if self.held_back:
            yield f"{listed(self.held_back)} would have died first, and so comes last."
        guessed = [step for _, step in self.later if step.ability or step.targets or step.copy]
        guessed += [*self.staged, *(step for _, step in self.permanents if step.zone)]
        yield from (
            text for step, text in zip(played.board.steps, step_sentences(played), strict=True) if step in guessed
        )
        if len(self.named) > 1 and not any(step.player for step in played.board.steps):
            yield sentence("One player controls everything")

    @property
    def _props(self) -> list[Card]:
        return [*self.crowd.values(), *STAGE_CARDS]

    def _arrival(self, place: int, named: Named) -> Step:
        """A permanent is simply put down, unless what it costs may be the question."""
        step = Step("put", named.card.name, label=named.label, player=named.player, zone=named.zone)
        way = named.way_face_down
        if (
            way
            and len(self.named) > 1
            and not self.is_deck
            and is_face_down(named.card.name, named.label, self.answers)
        ):
            return replace(step, face_down=way)
        if named.values.mana_cost and not named.zone and any(it.changes_costs for it in self.named[:place]):
            return replace(step, verb="cast", value=named.card.faces[0].name)
        return step

    def _hold_back_the_frail(self) -> None:
        """A creature that dies as it arrives was meant to arrive after whatever keeps it alive."""
        arrivals = zip(self.permanents[:-1], self._run().results, strict=False)
        frail = [it for it, result in arrivals if not it[1].zone and not _stands(result.view.state, it[1].label)]
        for arrival in frail[:_MOST_BYSTANDERS]:
            as_named = self.permanents
            self.permanents = [*(it for it in as_named if it is not arrival), (as_named[-1][0], arrival[1])]
            if _stands(self._run().view().state, arrival[1].label):
                self.held_back.append(arrival[1].value)
            else:
                self.permanents = as_named

    def _cast(self, place: int, step: Step, named: Named) -> None:
        """Cast it. If it has nothing to target, first set the stage in the simplest way that gives it something."""
        whole = self._completed(step, named)
        refusal = self._run(whole).results[-1].refused
        if refusal and refusal.rule == "601.2c" and len(self.staged) < _MOST_STAGED:
            for staging in stagings(list(self.crowd.values()), f"for-{named.label}"):
                attempt = self._completed(step, named, *staging)
                if not any(it.refused or it.error for it in self._run(*staging, attempt).results[-len(staging) - 1 :]):
                    self.staged += staging
                    self.later += [(place, it) for it in staging]
                    whole = attempt
                    break
        self.later.append((place, whole))

    def _run(self, *more: Step) -> Run:
        cards = Overlay(self._props, self.source)
        self._latest = run(Board((*self.board().steps, *more)), cards, earlier=self._latest)
        return self._latest

    def _completed(self, step: Step, named: Named, *after: Step) -> Step:
        played = self._run(*after)
        return completed(played.view(), step, played.cards, named.card.name, self.answers)

    def _respond(self, place: int, named: Named) -> None:
        """Cast it while the latest spell is still on the stack, and then let everything resolve."""
        if self.later and self.later[-1][1].verb == "cast":
            self.later[-1] = self.later[-1][0], replace(self.later[-1][1], hold=True)
        elif self.permanents and self.named[self.permanents[-1][0]].values.mana_cost and not self.later:
            at, last = self.permanents.pop()
            value = self.named[at].card.faces[0].name
            self.later.append((at, replace(last, verb="cast", value=value, zone=None, hold=True)))
        self._cast(place, Step("cast", named.card.faces[0].name, label=named.label), named)
        for waiting in reversed([it for it in self._run().view().state.objects.values() if it.zone == "stack"]):
            self.later.append((place, self._completed(Step("resolve", waiting.label), named)))

    def _way_to_join(self, named: Named) -> tuple[str, ...]:
        """Named after another creature, or beside one that can't do the same, it is meant to mutate or be bestowed."""
        for way, barred in (("mutate", "Human"), ("bestow", "")):
            if not named.values.has(way):
                continue
            hosts = (it for it in self.named if it.values.is_a("Creature") and not it.values.is_a(barred))
            before = self.named[: self.named.index(named)]
            if any(it in before or not it.values.has(way) for it in hosts):
                return (way,)
        return ()

    def _use_of(self, named: Named) -> Step | None:
        """Using the ability that makes a continuous effect, if the permanent has any."""
        played = self._run()
        object_id = played.view().state.labels.get(named.label)
        if object_id not in played.view().values or played.view().object(object_id or 0).zone != "battlefield":
            return None
        triggered = any(named.label in result.triggered for result in played.results)
        for kind in (Triggered, Activated) if triggered else (Activated,):
            if held := next((held for held, part in named.values.parts(kind) if makes_an_effect(part)), None):
                step = Step("trigger" if kind is Triggered else "activate", named.label, ability=held.ability.text)
                step = self._completed(self._aimed(step), named)
                result = self._run(step).results[-1]
                return None if result.refused or result.error else step
        return None

    def _aimed(self, step: Step) -> Step:
        """See that the step has something to aim at: if need be the opponent casts it, or a bystander comes."""
        tries = [step, *[replace(step, player=None if step.player else OPPONENT)] * (step.verb == "cast")]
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
            for player in (None, OPPONENT)
            for label, card in self.crowd.items()
        )
        return [step for step in steps if step not in self.extras]

    def _feed_an_idle_effect(self) -> bool:
        """Add a bystander for one card whose effect reaches nothing, if any bystander would help."""
        played = self._run()
        entries = [it for view in (played.traced(), *last_moments(played).values()) for it in _entries(view)]
        busy = {key for key, entry in entries if entry.outcomes or entry.skipped != "nothing to affect"}
        if all(named.label in busy or not named.reaches_others for named in self.named):
            return False
        crowd, extras = self._crowd_steps(), self.extras
        self.extras = [*extras, *crowd]
        crowded = self._run()
        self.extras = extras
        for label, entry in _entries(crowded.traced()):
            reached = {crowded.view().object(it.object).label for it in entry.outcomes if it.before != it.after}
            if label not in busy and (helper := next((step for step in crowd if step.label in reached), None)):
                self.extras.append(helper)
                return True
        return False


def _stands(state: GameState, label: str | None) -> bool:
    found = state.objects.get(state.labels.get(label or "", 0))
    return found is not None and found.zone == "battlefield"


def _entries(view: View) -> Iterator[tuple[str, Entry]]:
    """Each entry of a trace, with the label of its source."""
    for entry in view.trace.entries if view.trace else ():
        if entry.source.object is not None and view.knows(entry.source.object) and entry.source.origin != "defining":
            yield view.object(entry.source.object).label, entry
