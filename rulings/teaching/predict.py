"""Predict mode: a question about a trace entry, to be asked before it is shown."""

from rulings.layers.trace import Entry
from rulings.layers.view import View
from rulings.teaching.english import capital, listed, quote, sentence
from rulings.teaching.entries import explanation
from rulings.teaching.results import Guess, Prediction
from rulings.teaching.traces import Traced
from rulings.teaching.turn_order import why_now

_MOST_GUESSES = 4


def predict(view: View, index: int) -> Prediction | None:
    traced = Traced(view)
    if not 0 <= index < len(traced.entries):
        return None
    entry = traced.entries[index]
    if entry.skipped or entry.removed_by:
        return _whether_it_applies(traced, index)
    rivals = {other.source.key: at for at, other in reversed([*enumerate(traced.entries)][index + 1 :])}
    rivals.pop(entry.source.key, None)
    others = [at for at in sorted(rivals.values()) if not _interchangeable(entry, traced.entries[at])]
    if others:
        return _which_is_next(traced, index, others[: _MOST_GUESSES - 1])
    return None if entry.layer.key == "1b" else _which_layer(traced, index)


def _interchangeable(one: Entry, other: Entry) -> bool:
    """Nobody could be expected to order two effects with one timestamp, or two face-down permanents."""
    return one.layer == other.layer and (one.source.timestamp == other.source.timestamp or one.layer.key == "1b")


def _whether_it_applies(traced: Traced, index: int) -> Prediction:
    entry, told = traced.entries[index], explanation(traced, index)
    reason = told.why_not or next(iter(told.remarks), None) or told.why_now
    feedback = reason.text if reason else told.headline
    prompt = f"Layer {entry.layer.key} comes to {traced.names.effect(entry.source)}. Does it apply?"
    applies = not entry.skipped
    return Prediction(
        prompt,
        (Guess("yes", "Yes, it applies", applies, feedback), Guess("no", "No, it doesn't", not applies, feedback)),
    )


def _which_is_next(traced: Traced, index: int, others: list[int]) -> Prediction:
    """In the order in which the effects were made, which gives nothing away."""
    choices = sorted([index, *others], key=lambda at: traced.entries[at].source.timestamp)
    guesses = (
        Guess(str(at), _option(traced, traced.entries[at]), at == index, _feedback(traced, index, at)) for at in choices
    )
    return Prediction("Which effect applies next?", tuple(guesses))


def _option(traced: Traced, entry: Entry) -> str:
    name = capital(traced.names.source(entry.source))
    if entry.layer.key == "1b":
        return f"{capital(traced.names.itself(entry.outcomes[0].object))} being face down"
    return (
        f"{name}: {listed(map(quote, entry.phrases))}" if entry.phrases and entry.source.origin != "counter" else name
    )


def _feedback(traced: Traced, index: int, guessed: int) -> str:
    entry, other = traced.entries[index], traced.entries[guessed]
    effect, rival = traced.names.effect(entry.source), traced.names.effect(other.source)
    if guessed == index:
        now = why_now(traced, index)
        return f"It applies in layer {entry.layer.key}. {now.text if now else ''}".strip()
    if other.layer != entry.layer:
        return sentence(
            f"{rival} has to wait for layer {other.layer.key}. First comes {effect}, in layer {entry.layer.key}"
        )
    if other.order == "waited" and other.waited_for:
        return sentence(f"{rival} has to wait: it depends on {traced.names.effect(other.waited_for[0].on)}")
    if entry.order == "loop" and other.order == "loop":
        return sentence(f"They depend on each other in a loop, so timestamps decide, and {effect} is older")
    if entry.source.origin == "defining" and other.source.origin != "defining":
        return sentence(f"{effect} comes from a characteristic-defining ability, and those go first")
    return sentence(f"Both are in layer {entry.layer.key}, and {effect} has the earlier timestamp")


def _which_layer(traced: Traced, index: int) -> Prediction:
    entry, layers = traced.entries[index], traced.view.state.rules.layers
    place = layers.index(entry.layer)
    first = max(0, min(place - entry.source.timestamp % _MOST_GUESSES, len(layers) - _MOST_GUESSES))
    feedback = f"It belongs to layer {entry.layer.key} ({entry.layer.title.lower()})."
    guesses = (
        Guess(layer.key, f"Layer {layer.key}: {layer.title}", layer == entry.layer, feedback)
        for layer in layers[first : first + _MOST_GUESSES]
    )
    return Prediction(f"{_option(traced, entry)}. In which layer does that apply?", tuple(guesses))
