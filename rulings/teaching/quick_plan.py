"""Playing the cards that were named in the Quick answer, each in the way that it is most likely meant."""

from collections import deque
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulings.boards.board import DEFAULT_PLAYERS, Board
from rulings.boards.labels import mentioned
from rulings.boards.running import Run, run
from rulings.cards import Card, CardSource, Overlay
from rulings.game.inspect import labelled
from rulings.game.steps import Step, Verb
from rulings.layers.trace import Entry
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Activated, Triggered
from rulings.state.game import GameState
from rulings.teaching.abilities import counters_a_spell, makes_an_effect, sweeps
from rulings.teaching.bystanders import STAGE_CARDS, bystanders, stagings
from rulings.teaching.departures import last_moments
from rulings.teaching.interference import interference
from rulings.teaching.quick_cards import OPPONENT, Named, as_named
from rulings.teaching.quick_questions import Answers, Chooser, aims

_MOST_BYSTANDERS = 3
_MOST_STAGED = 4
_RUNS_KEPT = 24  # The next board tried mostly begins like one of the latest.
_SHIELDS = ("702.11b", "702.11c", "702.16b", "702.18a")  # hexproof, protection and shroud
_A_DECK = 12  # So many different cards are a deck list, whose owner doesn't want a question about each.


class Planner:
    """Puts down every permanent first, so that whatever needs a target can see all the candidates."""

    def __init__(
        self,
        cards: Sequence[Card],
        source: CardSource,
        answers: Answers,
        theirs: frozenset[str] | None = None,
        guesses: bool = False,
        after: "Planner | None" = None,
    ) -> None:
        """`theirs` has the labels of the opponent's cards, if that is settled. With `guesses`, nothing is asked.

        `after` is a planner for the same cards, whose work is used again.
        """
        self.source, self.is_seated = source, theirs is not None
        self.chooser = Chooser(answers, [card.faces[0].name for card in cards], guesses)
        self.is_deck = len(set(cards)) >= _A_DECK
        in_order = [it for it in as_named(cards, theirs) if not (self.is_deck and it.is_one_shot)]
        self.named = in_order if self.is_deck else sorted(in_order, key=lambda it: not it.awaits_others)
        self.brought_forward = [it.card.name for it in self.named if self.named.index(it) < in_order.index(it)]
        self.crowd = {f"bystander-{n}": card for n, card in enumerate(bystanders(cards), 1)}
        self.extras: list[Step] = []  # the bystanders, who stand at the front
        self.permanents: list[tuple[int, Step]] = []  # each with its card's place in the list
        self.later: list[tuple[int, Step]] = []
        self.staged: list[Step] = []  # those of the later steps that only give a spell something to target
        self.aids: list[Step] = []  # the bystanders who came only to be targeted or copied
        self.held_back: list[str] = []  # the creatures that couldn't have survived where they were named
        self._hopeless: set[str] = after._hopeless if after else set()  # the spells that no staging gave a target
        self._runs: deque[Run] = after._runs if after else deque(maxlen=_RUNS_KEPT)

    def play(self) -> Run:
        """Raises MustAskError at the first choice that only the player can make."""
        joining = {named.label: way for named in self.named if (way := self._way_to_join(named))}
        for place, named in enumerate(self.named):
            if not named.needs_others and named.label not in joining:
                self.permanents.append((place, self._completed(self._arrival(place, named), named)))
        self._hold_back_the_frail()
        for place, named in sorted(enumerate(self.named), key=lambda it: (it[1].responds, not it[1].animates_itself)):
            if self.is_deck and any(it.card == named.card for it in self.named[:place]):
                continue
            if named.responds:
                self._respond(place, named)
            elif named.needs_others or named.label in joining:
                ways = joining.get(named.label) or self._way_to_cast(named)
                verb: Verb = "put" if named.values.is_a("Land") else "cast"
                step = Step(verb, named.card.faces[0].name, label=named.label, player=named.player, ways=ways)
                self._cast(place, self._aimed(step), named)
            if not named.is_spell and (use := self._use_of(named)):
                self.later.append((place, use))
        for _ in range(_MOST_BYSTANDERS):
            if not self._feed_an_idle_effect():
                break
        return self._in_the_order_named()

    def board(self, steps: Sequence[Step] | None = None) -> Board:
        steps = [*self.extras, *(step for _, step in (*self.permanents, *self.later))] if steps is None else steps
        used = {step.value for step in steps}
        made_up = (card for card in self._props if card.name in used and not self.source.find(card.name))
        return Board(tuple(steps), cards=tuple(made_up))

    def _in_the_order_named(self) -> Run:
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

    @property
    def _props(self) -> list[Card]:
        return [*self.crowd.values(), *STAGE_CARDS]

    def _arrival(self, place: int, named: Named) -> Step:
        """A permanent is simply put down, unless what it costs may be the question."""
        step = Step("put", named.card.name, label=named.label, player=named.player, zone=named.zone)
        way = named.way_face_down
        if way and len(self.named) > 1 and not self.is_deck and self.chooser.is_face_down(named.card.name, named.label):
            return replace(step, face_down=way)
        if named.values.mana_cost and not named.zone and any(it.changes_costs for it in self.named[:place]):
            return replace(step, verb="cast", value=named.card.faces[0].name)
        return step

    def _hold_back_the_frail(self) -> None:
        """A creature that dies as it arrives was meant to arrive after whatever keeps it alive."""
        arrivals = zip(self.permanents[:-1], self._run().results, strict=False)
        frail = [
            it for it, result in arrivals if not it[1].zone and not _is_in("battlefield", result.state, it[1].label)
        ]
        for arrival in frail[:_MOST_BYSTANDERS]:
            in_order = self.permanents
            self.permanents = [*(it for it in in_order if it is not arrival), (in_order[-1][0], arrival[1])]
            if _is_in("battlefield", self._run().view().state, arrival[1].label):
                self.held_back.append(arrival[1].value)
            else:
                self.permanents = in_order

    def _cast(self, place: int, step: Step, named: Named) -> None:
        """Cast it. If it has nothing to target, first set the stage in the simplest way that gives it something."""
        whole = self._completed(step, named)
        refusal = self._run(whole).results[-1].refused
        if (
            refusal
            and refusal.rule == "601.2c"
            and len(self.staged) < _MOST_STAGED
            and named.label not in self._hopeless
        ):
            for staging in stagings(list(self.crowd.values()), f"for-{named.label}"):
                attempt = self._completed(step, named, *staging)
                if not any(it.refused or it.error for it in self._run(*staging, attempt).results[-len(staging) - 1 :]):
                    self.staged += staging
                    self.aids += staging
                    self.later += [(place, it) for it in staging]
                    whole = attempt
                    break
            else:
                self._hopeless.add(named.label)
        self.later += [(place, it) for it in self._against_counters(whole)]

    def _against_counters(self, step: Step) -> list[Step]:
        """The spell waits for any trigger that would counter it."""
        if step.verb == "cast":
            held = replace(step, hold=True)
            triggered = self._run(held).results[-1].triggered
            for other in (it for it in self.named if it.label in triggered):
                for ability, part in other.values.parts(Triggered):
                    if counters_a_spell(part):
                        trigger = Step("trigger", other.label, ability=ability.ability.text)
                        result = self._run(held, trigger).results[-1]
                        if not result.error and not _is_in("stack", result.state, step.label):
                            return [held, trigger]
        return [step]

    def _run(self, *more: Step, crowded: bool = False) -> Run:
        """With `crowded`, every bystander is there from the start."""
        cards = Overlay(self._props, self.source)
        front = self._everyone if crowded else self.extras
        steps = (*front, *(step for _, step in (*self.permanents, *self.later)), *more)
        nearest = max(self._runs, key=lambda it: _shared(it.board.steps, steps), default=None)
        self._runs.append(run(Board(steps), cards, earlier=nearest))
        return self._runs[-1]

    def _completed(self, step: Step, named: Named, *after: Step) -> Step:
        played = self._run(*after)
        return self.chooser.completed(played.view(), step, played.cards, named.card.name)

    def _respond(self, place: int, named: Named) -> None:
        """Cast it while the latest spell is still on the stack, and then let everything resolve."""
        if self.later and self.later[-1][1].verb == "cast":
            self.later[-1] = self.later[-1][0], replace(self.later[-1][1], hold=True)
        elif self.permanents and self.named[self.permanents[-1][0]].is_worth_countering and not self.later:
            at, last = self.permanents.pop()
            value = self.named[at].card.faces[0].name
            self.later.append((at, replace(last, verb="cast", value=value, zone=None, hold=True)))
        step = Step("cast", named.card.faces[0].name, label=named.label, player=named.player)
        self._cast(place, replace(step, ways=self._way_to_cast(named)), named)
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

    def _way_to_cast(self, named: Named) -> tuple[str, ...]:
        """Another way to cast it is asked about if it changes what the spell does, or if its cost is in question."""
        is_taxed = any(it.changes_costs for it in self.named)
        ways = [(text, it.way) for text, it in named.other_ways if it.script or is_taxed]
        return self.chooser.way(named.card.name, named.label, ways) if ways and 1 < len(self.named) < _A_DECK else ()

    def _use_of(self, named: Named) -> Step | None:
        """Using the ability that makes a continuous effect or, beside one other card, that sweeps the table."""
        played = self._run()
        object_id = played.view().state.labels.get(named.label)
        if object_id not in played.view().values or played.view().object(object_id or 0).zone != "battlefield":
            return None
        arrival = next(at for at, result in enumerate(played.results) if named.label in result.state.labels)
        if any(object_id in it.verdict.objects for it in interference(played, arrival)):
            return None  # How it entered is the question.
        is_pair = len(self.named) == 2
        triggered = any(named.label in result.triggered for result in played.results)
        for kind in (Triggered, Activated) if triggered else (Activated,):
            uses = (
                held for held, part in named.values.parts(kind) if makes_an_effect(part) or (is_pair and sweeps(part))
            )
            if held := next(uses, None):
                step = Step("trigger" if kind is Triggered else "activate", named.label, ability=held.ability.text)
                extras, aids, aimed = list(self.extras), list(self.aids), self._aimed(step)
                if self.extras != extras and any(named.label in mentioned(it) for _, it in self.later):
                    self.extras, self.aids = extras, aids
                    return None  # Another card has a use for it already.
                step = self._completed(aimed, named)
                result = self._run(step).results[-1]
                return None if result.refused or result.error else step
        return None

    def _aimed(self, step: Step) -> Step:
        """See that the step has something to aim at: if need be the opponent casts it, or a bystander comes."""
        tries = [
            step,
            *[replace(step, player=None if step.player else OPPONENT)] * (step.verb == "cast" and not self.is_seated),
        ]
        played = self._run()
        others = played.view().state.labels.keys() - {step.value}
        wanted = aims(self._run(crowded=True).view(), step, played.cards)
        for attempt in tries:
            offered = aims(played.view(), attempt, played.cards)
            if len(offered) >= max(len(wanted), 1) and all(
                any(it.value in others for it in q.options) for q in offered
            ):
                return attempt
        for label in () if self.is_deck else (*sorted(others), *DEFAULT_PLAYERS):
            refusal = self._run(in_vain := replace(step, targets=(label,))).results[-1].refused
            if refusal and refusal.rule in _SHIELDS:
                return in_vain
        for question in wanted:
            values = [option.value for option in question.options]
            present = sum(value in others for value in values)
            newcomers = [extra for extra in self._crowd_steps() if extra.label in values]
            needed = newcomers[: max(0, max(question.least, 1) - present)]
            self.extras += needed
            self.aids += needed
        return step

    @property
    def _everyone(self) -> list[Step]:
        return [
            Step("put", card.name, label=label + "b" * bool(player), player=player)
            for player in (None, OPPONENT)
            for label, card in self.crowd.items()
        ]

    def _crowd_steps(self) -> list[Step]:
        return [step for step in self._everyone if step not in self.extras]

    def _feed_an_idle_effect(self) -> bool:
        """Add a bystander for one card whose effect reaches nothing, if any bystander would help."""
        played = self._run()
        entries = [it for view in (played.traced(), *last_moments(played).values()) for it in _entries(view)]
        aimed_at = {label for _, step in self.later for label in step.targets}
        busy = {
            label
            for label, entry in entries
            if (entry.outcomes or entry.skipped != "nothing to affect")
            and not (label in aimed_at and [it.object for it in entry.outcomes] == [entry.source.object])
        }
        if all(named.label in busy or not named.reaches_others for named in self.named):
            return False
        crowd, extras = self._crowd_steps(), self.extras
        if self.is_seated and any(it.values.is_a("Creature") and not it.reaches_others for it in self.named):
            # That the effect misses the creature which was named is the answer, and another would hide it.
            creatures = {card.name for card in self.crowd.values() if "Creature" in card.faces[0].type_line}
            crowd = [it for it in crowd if it.value not in creatures]
        self.extras = [*extras, *crowd]
        crowded = self._run()
        self.extras = extras
        for label, entry in _entries(crowded.traced()):
            reached = {crowded.view().object(it.object).label for it in entry.outcomes if it.before != it.after}
            if label not in busy and (helper := next((step for step in crowd if step.label in reached), None)):
                self.extras.append(helper)
                return True
        return False


def _shared(one: Sequence[Step], other: Sequence[Step]) -> int:
    """How many steps they begin with alike."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _is_in(zone: str, state: GameState, label: str | None) -> bool:
    found = labelled(state, label or "")
    return found is not None and found.zone == zone


def _entries(view: View) -> Iterator[tuple[str, Entry]]:
    """Each entry of a trace, with the label of its source."""
    for entry in view.trace.entries if view.trace else ():
        if entry.source.object is not None and view.knows(entry.source.object) and entry.source.origin != "defining":
            yield view.object(entry.source.object).label, entry
