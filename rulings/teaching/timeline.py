"""What happened at each step of a board, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rulings.boards.running import Run, StepResult
from rulings.game.abilities import matching
from rulings.game.inspect import labelled
from rulings.game.special_actions import special_actions
from rulings.game.steps import Step
from rulings.game.table import Table
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Activated, Triggered
from rulings.oracle.ast.base import Part
from rulings.oracle.ast.changes import ReplaceWord
from rulings.state.objects import player_name
from rulings.teaching.actions import word_swap
from rulings.teaching.english import a, counted, listed, number_word, possessive, quote, sentence
from rulings.teaching.names import Names
from rulings.teaching.results import Remark
from rulings.teaching.words import quoted_ability, way_words

_ZONES = {
    "battlefield": "onto the battlefield", "graveyard": "into the graveyard", "hand": "into its owner's hand",
    "exile": "into exile", "command": "into the command zone", "library": "on top of the library",
}  # fmt: skip
_HAPPENS = {
    "turn_down": "is turned face down", "flip": "flips", "transform": "transforms", "tap": "becomes tapped",
    "untap": "untaps", "phase_out": "phases out", "phase_in": "phases in",
}  # fmt: skip
_WAYS = {
    "free": "without paying its mana cost",
    "alternative": "for its alternative cost",
    "kicker": "kicked",
    "overload": "overloaded",
    "prototype": "prototyped",
}
_FACE_DOWN = {"manifest": "face down (manifested)", "cloak": "face down (cloaked)"}
_LONGEST_ABILITY = 200
_PAYMENTS = {"mana_cost": " for its mana cost", "nothing": " by an effect"}


def step_sentences(run: Run, spoilers: bool = True) -> list[str]:
    """A sentence for each step. One that was refused, or couldn't be understood, is told as it was asked for.

    Without `spoilers` a copy goes by its own name alone, so that the story can be told before a question about it.
    """
    final = Names(run.view())
    return [_Teller(run, index, final, spoilers).tell() for index in range(len(run.results))]


def step_remarks(run: Run, index: int) -> list[Remark]:
    """What came of a step besides itself: its refusal, what happened by itself, and what triggered."""
    result = run.results[index]
    if result.outcome is None:
        return [Remark(result.error or "")]
    if result.refused:
        return [Remark(sentence(result.refused.reason), (result.refused.rule,))]
    remarks = [*dict.fromkeys(Remark(sentence(note.text), (note.rule,)) for note in result.outcome.notes)]
    names, labels = Names(result.view, Names(run.view())), result.state.labels
    for label, count in Counter(result.triggered).items():
        who = names.phrase(labels[label]) if label in labels and result.view.knows(labels[label]) else label
        what = f"an ability of {who} triggers" if count == 1 else f"{number_word(count)} abilities of {who} trigger"
        remarks.append(Remark(sentence(what), ("603.2",)))
    return remarks


def refusal_sentence(run: Run, index: int) -> str:
    """What can't be done, for a step that was refused."""
    return sentence(_Teller(run, index, Names(run.view()), True).refused() or f"event {index + 1} isn't allowed")


def fault_of(result: StepResult) -> str | None:
    """Why a step was left out. The engine's own messages about choices and labels are for someone writing a file."""
    if result.error and result.question and not result.question.answer:
        return f"This needs an answer: {result.question.prompt}"
    label = result.unknown_label
    return f"It needs {quote(label)}, which isn't there at this point." if label else result.error


class _Teller:
    def __init__(self, run: Run, index: int, final: Names, spoilers: bool) -> None:
        self.run, self.result = run, run.results[index]
        self.step: Step = self.result.step
        self.before: View = run.before(index)
        self.names = Names(self.before, final, spoilers)
        self.later = Names(self.result.view, final, spoilers)

    def tell(self) -> str:
        return sentence(", ".join([self._event(), *self._details()]))

    def refused(self) -> str | None:
        step, who = self.step, self._name(self.step.value)
        aim = f" targeting {self._names(step.targets)}" * bool(step.targets)
        match step.verb:
            case "cast":
                return f"{self._actor()} can't cast {self._card()}{self._status()} {self._ways()}".strip() + aim
            case "activate":
                return f"{self._actor()} can't activate {possessive(who, 'ability')}{aim}"
            case "turn_up":
                return f"{who} can't be turned face up{_PAYMENTS.get(step.pay or '', '')}"
            case "attack" if len(step.group) == 1:
                return f"{self._names(step.group)} can't attack"
        return None

    def _ways(self) -> str:
        return listed(_WAYS.get(way, f"with {way_words(way)}") for way in self.step.ways)

    def _event(self) -> str:
        step, who = self.step, self._name(self.step.value)
        match step.verb:
            case "put":
                return f"{self._actor()} puts {self._card()} {_ZONES[step.zone or 'battlefield']}{self._status()}"
            case "token":
                wording = step.value.rstrip(".")
                return f"{self._actor()} creates {wording if wording.lower().startswith(('a ', 'an ')) else a(wording)}"
            case "play":
                return f"{self._actor()} plays {who}{self._status()}"
            case "cast":
                return f"{self._actor()} casts {self._card()}{self._status()} {self._ways()}".strip()
            case "activate" if action := self._special_action():
                return f"{self._actor()} takes the special action {quote(action)} for {who}"
            case "activate":
                return f"{self._actor()} activates {self._ability(who, Activated)}"
            case "trigger":
                return f"{self._ability(who, Triggered)} {'goes on the stack' if step.hold else 'resolves'}"
            case "effect":
                return f"an effect of {self._actor()}'s says {quote(step.value)}"
            case "set":
                totals = [f"{step.life} life"] * (step.life is not None)
                totals += [f"{counted(step.hand or 0, 'card')} in hand"] * (step.hand is not None)
                return f"{who} has {listed(totals) or 'the same life and hand'}"
            case "time":
                return f"it becomes {step.value}"
            case "end_turn":
                count, active = int(step.value or 1), player_name(self.result.state.active)
                return f"{'the turn ends' if count == 1 else number_word(count) + ' turns end'}, and {active}'s begins"
            case "assume":
                return f"for {quote(step.value)}, the answer is {self._assumed()}"
        return self._befalls(who)

    def _befalls(self, who: str) -> str:
        step = self.step
        match step.verb:
            case "resolve":
                return f"{who} resolves"
            case "attach":
                return f"{who} becomes {f'attached to {self._name(step.to)}' if step.to else 'unattached'}"
            case "counters":
                gains = _counters({kind: count for kind, count in step.add.items() if count > 0})
                losses = _counters({kind: -count for kind, count in step.add.items() if count < 0})
                deeds = [f"gets {gains}"] * bool(gains) + [f"loses {losses}"] * bool(losses)
                return f"{who} {listed(deeds) or 'gets no counters'}"
            case "turn_up":
                return f"{who} is turned face up{_PAYMENTS.get(step.pay or '', '')}"
            case "move":
                return f"{who} is put {_ZONES.get(step.to or '', 'into another zone')}{self._status()}"
            case "damage":
                return f"{who} is dealt {step.amount or 0} damage"
            case "attack" | "block":
                group, blocked = self._names(step.group) or "nothing", self._name(step.attacker or "")
                return f"{group} {step.verb}{'s' * (len(step.group) < 2)} {blocked}".strip()
        return f"{who} {_HAPPENS[step.verb]}"

    def _details(self) -> Iterator[str]:
        step = self.step
        if step.modes:
            yield f"with {'mode' if len(step.modes) == 1 else 'modes'} {listed(map(str, step.modes))}"
        if step.x is not None:
            yield f"with X = {step.x}"
        clauses = (
            ("targeting", step.targets), ("paying with", step.paying), ("copying", step.copy),
            ("with the copy targeting", step.retarget), ("keeping", step.keep),
            ("attached to", (step.attach,) if step.attach else ()),
        )  # fmt: skip
        yield from (f"{words} {self._names(labels)}" for words, labels in clauses if labels)
        if rewording := self._rewording():
            yield rewording
        elif choices := [choice for choice in step.choose if choice not in ("accept", "decline", "over", "under")]:
            yield f"choosing {self._names(tuple(choices))}"
        others = {"decline": "declining the option", "over": "going on top", "under": "going underneath"}
        yield from (others[choice] for choice in dict.fromkeys(step.choose) if choice in others)
        if step.mana:
            yield f"spending {step.mana}"
        if step.hold and step.verb != "trigger":
            yield "and it waits on the stack"

    def _rewording(self) -> str:
        made = (effect for effect in self.result.state.effects if effect.timestamp > self.before.state.clock)
        for change in (change for effect in made for changes in effect.changes.values() for change in changes):
            if isinstance(change, ReplaceWord):
                return f"changing {word_swap(change)}"
        return ""

    def _status(self) -> str:
        step = self.step
        face_down = step.face_down and _FACE_DOWN.get(step.face_down, "face down")
        words = [face_down, step.face == "back" and "with its back face up", step.flipped and "flipped"]
        words += [step.tapped and "tapped", bool(step.counters) and f"with {_counters(step.counters)}"]
        words.append(step.commander and "as a commander")
        return f" {listed(str(word) for word in words if word)}".rstrip()

    def _assumed(self) -> str:
        numeric = any(flag.numeric and flag.fact == self.step.value for it in self.run.results for flag in it.flags)
        amount = self.step.amount or 0
        return str(amount) if numeric or amount not in (0, 1) else "yes" if amount else "no"

    def _actor(self) -> str:
        state, step = self.before.state, self.step
        acted_on = state.objects.get(state.labels.get(step.value, 0)) if step.verb != "put" else None
        default = self.before.of(acted_on.id).controller if acted_on else state.players[0].name
        return player_name(step.player or default)

    def _card(self) -> str:
        state = self.before.state
        held = state.objects.get(state.labels.get(self.step.value, 0))
        if self.step.verb == "cast" and held and held.zone != "battlefield":
            return f"{self.names.phrase(held.id)} from {'exile' if held.zone == 'exile' else 'the ' + held.zone}"
        card = self.run.cards.find(self.step.value)
        if card is None:
            return self.step.value
        face = next((face for face in card.faces if face.name.casefold() == self.step.value.casefold()), card.faces[0])
        name = card.name if card.layout == "split" and self.step.verb == "put" else face.name
        return a(name) if face.type_line.startswith("Basic") else name

    def _special_action(self) -> str | None:
        """What an `activate` step names, if that is no activated ability (116.2)."""
        thing = labelled(self.before.state, self.step.value)
        if thing is None or not self.step.ability:
            return None
        actions = special_actions(Table(self.before.state, self.before), thing.id)
        abilities = [held.ability.text for held, _ in self.before.of(thing.id).parts(Activated)]
        found = matching([*abilities, *actions], self.step.ability)
        return found[0] if len(found) == 1 and found[0] in actions else None

    def _ability(self, who: str, kind: type[Part]) -> str:
        fragment, state = self.step.ability, self.before.state
        known = state.labels.get(self.step.value)
        abilities = self.before.of(known).abilities if known is not None and self.before.knows(known) else ()
        usable = {
            it.ability.text: it.ability for it in abilities if any(isinstance(part, kind) for part in it.ability.parts)
        }
        found = [usable[text] for text in matching(list(usable), fragment)]
        if len(found) != 1:
            return possessive(who, "ability") + (f" {quote(fragment)}" if fragment else "")
        if found[0].keyword:
            return possessive(who, f"{found[0].keyword} ability")
        return f"{possessive(who, 'ability')} {quoted_ability(found[0].text, _LONGEST_ABILITY)}"

    def _names(self, labels: tuple[str, ...]) -> str:
        return listed(map(self._name, labels))

    def _name(self, label: str) -> str:
        """An object as it was before the step, a player, or any other word as it stands."""
        for view, names in ((self.before, self.names), (self.result.view, self.later)):
            if label in view.state.labels and view.knows(view.state.labels[label]):
                return names.phrase(view.state.labels[label])
        return player_name(label) if any(it.name == label for it in self.before.state.players) else label


def _counters(counters: Mapping[str, int]) -> str:
    return listed(counted(count, f"{kind} counter") for kind, count in counters.items())
