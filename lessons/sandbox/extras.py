"""The options of a step that don't depend on the card, and so that the engine has no need to ask about."""

from rulings.game.steps import Option, Question, Step
from rulings.state.game import GameState
from rulings.teaching.names import player_name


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


def extras(step: Step, state: GameState, names_a_card: bool) -> tuple[Question, ...]:
    players = tuple(Option(player.name, player_name(player.name)) for player in state.players)
    whose = Question("player", "Whose it is", options=players, answer=(state.players[0].name,))
    has_owner = step.verb in ("put", "token", "effect") or (step.verb == "cast" and names_a_card)
    arriving = _ARRIVING if step.verb == "move" and step.to == "battlefield" else ()
    return (*_BY_VERB.get(step.verb, arriving), *[whose] * has_owner)
