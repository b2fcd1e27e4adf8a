"""Takes offered steps with random answers, as a person tapping through the builder might."""

from msgspec.structs import replace

from rulings.game.offers import offers
from rulings.game.play import start, take
from rulings.game.questions import questions
from rulings.game.steps import Step, StepError
from rulings.layers.evaluate import evaluate

SCENERY = [
    Step("put", "Grizzly Bears", label="bears"),
    Step("put", "Serra Angel", label="angel", player="B"),
    Step("put", "Forest", label="forest"),
    Step("put", "Sol Ring", label="ring"),
    Step("put", "Glorious Anthem", label="anthem", player="B"),
    Step("put", "Hill Giant", label="giant", zone="graveyard"),
    Step("put", "Wind Drake", label="drake", zone="hand"),
    Step("cast", "Divination", label="spell", player="B", hold=True),
]


def scenery(cards):
    view = evaluate(start())
    for step in SCENERY:
        view = take(view.state, step, cards, view).view
    return view


def answered(view, step, cards, random):
    """The step, with each question that it brings up answered in turn."""
    fixed = {field for field in ("ability", "group", "attacker", "pay") if getattr(step, field)}
    for number in range(30):
        found = questions(view.state, step, cards, view)
        if number >= len(found):
            break
        question = found[number]
        if question.field not in fixed:
            step = _with_answer(step, question, random)
    return step


def _with_answer(step, question, random):
    field = question.field
    if question.kind == "options":
        most = min(len(question.options), question.most or 2)
        count = random.randint(min(question.least, most), most)
        values = [option.value for option in random.sample(question.options, count)]
    else:
        values = {"number": ["2"], "card name": ["Forest"]}.get(question.kind, [])
    if question.kind == "counters":
        return replace(step, add={"+1/+1": 1})
    if field in ("modes", "x", "amount", "life", "hand"):
        values = [int(value) for value in values]
    if isinstance(getattr(step, field), tuple):
        return replace(step, **{field: (*getattr(step, field), *values)})
    return replace(step, **{field: values[0]}) if values else step


def attempt(view, step, cards, random):
    """The table after the step. Anything but a clear message about the step is a crash."""
    try:
        return take(view.state, answered(view, step, cards, random), cards, view).view
    except StepError:
        return view


def try_card(view, name, cards, random):
    """Puts and casts the card, takes every step offered for it, and ends some turns."""
    for verb in ("put", "cast"):
        now = attempt(view, Step(verb, name, label="card"), cards, random)
        for offer in offers(now, "card"):
            if verb == "put" or offer.group == "ability":
                after = attempt(now, offer.step, cards, random)
                now = after if offer.group == "ability" and verb == "cast" else now
        attempt(now, Step("end_turn", "2"), cards, random)
