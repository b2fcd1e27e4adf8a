"""The options of a step that don't depend on the card, and so that the engine has no need to ask about."""

from collections.abc import Iterator

from lessons.sandbox.drafts import WORDED, Draft
from lessons.sandbox.question_fields import in_plain_names
from rulings.game.steps import Option, Question
from rulings.state.objects import player_name


def _options(*words: str) -> tuple[Option, ...]:
    return tuple(Option(word, word.capitalize()) for word in words)


_HOLD = Question("hold", "Leave it on the stack, to respond to it or copy it", "switch", least=0)
_ARRIVING = (
    Question("face_down", "Face down", options=_options("morph", "disguise", "manifest", "cloak"), least=0),
    Question("tapped", "Tapped", "switch", least=0),
    Question("counters", "Extra counters", "counters", least=0),
)
_ZONE = Question(
    "zone",
    "Where it goes",
    options=_options("graveyard", "hand", "exile", "command", "library"),
    least=0,
)
_BY_VERB: dict[str, tuple[Question, ...]] = {
    "put": (_ZONE, *_ARRIVING, Question("commander", "It is a commander", "switch", least=0)),
    "token": (Question("value", "The token, as a card would word it: 1/1 white Soldier creature token", "text"),),
    "effect": (
        Question(
            "value", "The effect, as a sorcery would word it: Target creature gets +2/+0 until end of turn.", "text"
        ),
    ),
    "cast": (_HOLD,),
    "activate": (_HOLD,),
    "trigger": (_HOLD,),
}
MAIN = ("value", "player", "hold")  # The rest are tucked away.


def extras(draft: Draft) -> tuple[Question, ...]:
    step, state = draft.step, draft.view.state
    players = tuple(Option(player.name, player_name(player.name)) for player in state.players)
    whose = Question("player", "Whose it is", options=players, answer=(state.players[0].name,))
    is_stranger = step.player not in (None, *(player.name for player in state.players))
    has_owner = step.verb in ("put", *WORDED) or (step.verb == "cast" and draft.names_a_card)
    arriving = _ARRIVING if step.verb == "move" and step.to == "battlefield" else ()
    return (*_lost_subject(draft, players), *_BY_VERB.get(step.verb, arriving), *[whose] * (has_owner or is_stranger))


def _lost_subject(draft: Draft, players: tuple[Option, ...]) -> Iterator[Question]:
    """A step that names a card or a label that isn't there can be pointed at one that is."""
    step, state = draft.step, draft.view.state
    known = (*state.labels, *(player.value for player in players))
    if draft.is_new or step.value in known or not draft.run.results[draft.start].error:
        return
    if step.verb in ("put", "cast"):
        if draft.run.cards.find(step.value) is None:
            yield Question("value", "The card’s name", "card name")
    elif step.value and step.verb not in (*WORDED, "time", "end_turn", "assume"):
        objects = (Option(found.label, found.label) for found in state.objects.values())
        options = (*objects, *players * (step.verb in ("set", "damage")))
        yield in_plain_names(Question("value", f"“{step.value}” isn’t there. Use instead", options=options), draft.view)
