"""The stepper: any board, under any URL, with the reader's place in the query string."""

import zlib
from collections.abc import Mapping
from functools import cached_property, partial

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from msgspec import json

from lessons.sandbox.assumptions import ASSUMED, Assumption, as_assumed, assumptions
from lessons.sandbox.frames import Frame, RailStop, frame, rail
from lessons.sandbox.inspection import Comparison, Focus, Pairing
from lessons.sandbox.places import Place
from lessons.sandbox.runs import run_of
from lessons.sandbox.stops import RESULT, Stop, Walk
from lessons.sandbox.studies import Study
from lessons.sandbox.tables import Row, Table
from lessons.sandbox.timeline import Event, events
from rulings.boards.board import Board
from rulings.boards.limits import LARGEST_NUMBER
from rulings.boards.writing import board_to_data
from rulings.state.objects import GameObject
from rulings.state.ruleset import EDITIONS
from rulings.teaching.predict import predict
from rulings.teaching.results import Conclusion, Guess, Prediction, Verdict
from rulings.teaching.ruling import ruling_text

# Parameters of one view only, which every link drops unless it sets them.
_PASSING = ("on", "tool", "why", "a", "b", "guess")
_PARAMETERS = ("at", "step", "rules", "last", "predict", *_PASSING, *ASSUMED)
_TOOLS = {"": "Layers", "order": "Does order matter?", "depends": "Dependency", "ruling": "Ruling"}


class Stepper:
    """What templates/sandbox/stepper/ draws."""

    tools = _TOOLS

    def __init__(
        self,
        request: HttpRequest,
        board: Board,
        *,
        base_url: str = "",
        notes: Mapping[str, str] | None = None,
        about: str = "",
        presenting: bool = False,
        with_order: bool = False,
        board_form: str = "",
    ) -> None:
        self.request, self.about, self.presenting = request, about, presenting
        self.place = Place(base_url or request.path, request.GET, _PARAMETERS)
        self.board, self.with_order = as_assumed(board, self.place.values), with_order
        self.rules = EDITIONS.get(self.place.get("rules")) or EDITIONS[board.rules]
        self.notes = notes or {}
        self.board_form = board_form  # the id of a form that is to carry the board, with the reader's assumptions
        self.predicting = bool(self.place.get("predict"))
        if not any(map(self.place.get, ("step", "last", "on"))) and self.study.just_died:
            self.place.values["last"] = str(self.study.just_died)

    def url(self, **changes: object) -> str:
        return self.place.url(**dict.fromkeys(_PASSING) | changes)

    def parameters(self, **changes: object) -> list[tuple[str, str]]:
        return self.place.parameters(**dict.fromkeys(_PASSING) | changes)

    @cached_property
    def assumptions(self) -> list[tuple[str, Assumption]]:
        is_needed = any(flag.fact for flag in self.answer.flags) or self.study.run.view().state.facts
        return list(zip(ASSUMED, assumptions(self.board) if is_needed else [], strict=False))

    @cached_property
    def study(self) -> Study:
        return Study(run_of(self.board, self.rules), self.place.number("at", 1, len(self.board.steps)))

    @cached_property
    def departed(self) -> int | None:
        """The permanent whose last moment is on show, if the reader asked for one."""
        wanted = self.place.number("last", 0, LARGEST_NUMBER)
        return wanted if wanted is not None and wanted in self.study.last_moments else None

    @cached_property
    def walk(self) -> Walk:
        return self.study.walk if self.departed is None else self.study.last_moments[self.departed]

    @property
    def departed_name(self) -> str:
        return self.walk.names.phrase(self.departed) if self.departed else ""

    @property
    def departures(self) -> list[tuple[int, str]]:
        return [(key, walk.names.of(key)) for key, walk in self.study.last_moments.items()]

    @property
    def stops(self) -> list[tuple[str, str]]:
        return [(stop.key, stop.title) for stop in self.walk.stops]

    @cached_property
    def position(self) -> int:
        return self.walk.find(self.place.get("step"))

    @property
    def stop(self) -> Stop:
        return self.walk.stops[self.position]

    @property
    def previous(self) -> Stop | None:
        return self.walk.stops[self.position - 1] if self.position else None

    @property
    def following(self) -> Stop | None:
        return None if self.stop.key == RESULT else self.walk.stops[self.position + 1]

    @property
    def shows_answer(self) -> bool:
        return self.stop.key == RESULT or not (self.presenting or self.predicting)

    @property
    def answer(self) -> Conclusion:
        return self.study.answer_about(self.about)

    @property
    def headline(self) -> str:
        return self.answer.headline

    @property
    def summary(self) -> str:
        """For a link preview, which is read with nothing else around it."""
        edition = "" if self.rules.key == "current" else "Under the 2008 rules: "
        return f"{edition}{'Not certain: ' if self.answer.cautions else ''}{self.headline}"

    @property
    def other_verdicts(self) -> list[Verdict]:
        return [verdict for verdict in self.answer.verdicts if verdict.sentence not in self.headline]

    @property
    def events(self) -> list[Event]:
        return events(self.study)

    @property
    def event(self) -> Event | None:
        return next(iter(events(self.study, around=0)), None)

    @property
    def rail(self) -> list[RailStop]:
        return rail(self.walk, self.stop)

    @property
    def frame(self) -> Frame:
        is_own_moment = self.study.count == len(self.board.steps) and self.rules.key == self.board.rules
        notes = self.notes if is_own_moment and self.walk is self.study.telling_walk else {}
        note = notes.get(self.stop.key) or notes.get(f"{self.stop.key}.1", "")
        return frame(self.walk, self.stop, None if self.presenting else self._link, note)

    @cached_property
    def prediction(self) -> Prediction | None:
        explanation = self.stop.explanation
        return predict(self.walk.view, explanation.entry) if self.predicting and explanation else None

    @property
    def guess(self) -> Guess | None:
        number = self.place.number("guess", 1, len(self.prediction.guesses)) if self.prediction else None
        return self.prediction.guesses[number - 1] if self.prediction and number else None

    @property
    def is_asking(self) -> bool:
        return self.prediction is not None and not self.place.get("guess")

    @property
    def rows_before(self) -> list[Row]:
        """The table just before this stop's effect, which gives a prediction nothing away."""
        return Table(self.walk.view).by_zone(self.walk.trace.after(self.stop.applied - 1))

    @property
    def tool(self) -> str:
        return "" if self.presenting else self.place.get("tool")

    @cached_property
    def focus(self) -> Focus | None:
        state = self.walk.view.state
        found = state.objects.get(state.labels.get(self.place.get("on"), -1))
        is_drawn = found and found.id in self.walk.view.values and not self.presenting
        return Focus(self.walk, found, self.place.get("why")) if found and is_drawn else None

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.walk, self.place)

    @property
    def comparison(self) -> Comparison:
        return Comparison(self.study.orders, self.rules, self.place)

    @property
    def ruling(self) -> str:
        link = self.request.build_absolute_uri(self.url(step=None, predict=None, last=None))
        return ruling_text(self.study.run, self.study.index, link)

    @property
    def board_text(self) -> str:
        return json.encode(board_to_data(self.board)).decode()

    @property
    def csrf_token(self) -> str:
        return get_token(self.request)

    def _link(self, found: GameObject) -> str:
        return self.url(on=found.label)


def wants_stepper(request: HttpRequest) -> bool:
    return request.headers.get("HX-Target") == "stepper"


def stepper_response(stepper: Stepper) -> HttpResponse:
    return render(stepper.request, "sandbox/stepper/stepper.html", {"stepper": stepper})


def shared_stepper_html(stepper: Stepper) -> SafeString:
    """For a board that many people step through at one address: each plain step is drawn once for them all."""
    draw = partial(render_to_string, "sandbox/stepper/stepper.html", {"stepper": stepper}, stepper.request)
    place = stepper.place
    is_plain = not place.own and place.values.keys() <= {"step", "last"}
    is_lost = "last" in stepper.request.GET and stepper.departed is None
    if not is_plain or is_lost or stepper.answer.cautions:  # A caution's form holds the reader's own token.
        return draw()
    if place.get("step"):
        place.values["step"] = stepper.stop.key  # A stop has several names, and one drawing.
    key = (place.path, place.get("step"), stepper.departed, stepper.about, *stepper.notes.items())
    packed = stepper.study.once(key, lambda: zlib.compress(draw().encode(), 1))  # A whole library's steps are kept.
    return mark_safe(zlib.decompress(packed).decode())
