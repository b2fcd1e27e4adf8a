"""The builder's page: a board, the point in its timeline where new steps go, and whose it is."""

from functools import cached_property
from itertools import groupby

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse

from lessons.core.visitors import known_visitor
from lessons.sandbox import saving
from lessons.sandbox.assumptions import ASSUMED, Assumption, as_assumed, assumptions
from lessons.sandbox.models import SavedBoard
from lessons.sandbox.places import Place
from lessons.sandbox.runs import run_of
from lessons.sandbox.studies import Study
from lessons.sandbox.tables import Row, Table
from lessons.sandbox.timeline import Event, events
from rulings.boards.board import Board
from rulings.game.offers import offers
from rulings.game.steps import Offer
from rulings.state.objects import GameObject, player_name

NEW = "new"  # In place of a key: the empty board, which is saved at its first change.
# From the stepper come `step`, the place to go back to, and any assumptions, which the next change saves.
_KEPT = ("at", "step", "player", *ASSUMED)
_GROUPS = {"ability": "Abilities", "action": "Actions", "status": "Status", "zone": "Move it", "table": "The table"}


class Desk:
    def __init__(self, request: HttpRequest, key: str) -> None:
        self.request, self.key = request, key
        self.saved = None if key == NEW else get_object_or_404(SavedBoard, key=key)
        self.board = as_assumed(self.saved.board, request.GET) if self.saved else Board()
        self.place = Place("", request.GET, _KEPT)
        self.on = request.GET.get("on", "")
        asked = request.GET.get("player", "")
        self.player = asked if asked in self.board.players else self.board.players[0]
        if self.player == self.board.players[0]:
            self.place.values.pop("player", None)

    def url(self, route: str = "build", **changes: object) -> str:
        return self._route(route) + self.place.url(**changes)

    def url_as_saved(self, route: str = "build", **changes: object) -> str:
        """For after a change, when the saved board alone says what is assumed."""
        return self.url(route, **{**dict.fromkeys(ASSUMED), **changes})

    @property
    def title(self) -> str:
        return saving.title_of(self.board)

    @property
    def version(self) -> int:
        return self.saved.version if self.saved else 0

    @cached_property
    def is_mine(self) -> bool:
        visitor = known_visitor(self.request) if self.saved else None
        return bool(self.saved and visitor and self.saved.owner_id == visitor.pk)

    @property
    def is_stale(self) -> bool:
        """Whether the posted form was drawn from an older version of the board."""
        return self.request.POST.get("version") != str(self.version)

    @cached_property
    def travels(self) -> dict[str, bool]:
        if not (self.saved and self.is_mine):
            return {}
        here = self.saved.position
        near = set(self.saved.revisions.filter(position__in=(here - 1, here + 1)).values_list("position", flat=True))
        return {"undo": here - 1 in near, "redo": here + 1 in near}

    @cached_property
    def study(self) -> Study:
        return Study(run_of(self.board), self.place.number("at", 1, len(self.board.steps)))

    @property
    def rows(self) -> list[Row]:
        walk = self.study.walk
        table = Table(walk.view, lambda found: self.url(on=found.label), self.subject.id if self.subject else None)
        return table.by_zone(walk.view.values, walk.trace.printed, final=True)

    @property
    def events(self) -> list[Event]:
        return events(self.study)

    @property
    def latest(self) -> str:
        return self.study.sentences[self.study.count - 1]

    @property
    def broken(self) -> list[int]:
        return [number for number, result in enumerate(self.study.run.results, 1) if result.error]

    @property
    def triggered(self) -> list[tuple[str, str]]:
        """The label and name of each object with an ability that the latest step triggered."""
        walk, latest = self.study.walk, self.study.run.through(self.study.index)[-1:]
        labels = dict.fromkeys(label for result in latest for label in result.triggered)
        known = walk.view.state.labels
        return [(label, walk.names.phrase(known[label])) for label in labels if walk.view.knows(known.get(label, -1))]

    @property
    def assumptions(self) -> list[Assumption]:
        return assumptions(self.board)

    @cached_property
    def subject(self) -> GameObject | None:
        state = self.study.walk.view.state
        return state.objects.get(state.labels.get(self.on, -1))

    @property
    def subject_name(self) -> str:
        if self.is_on_label:
            return self.study.walk.names.of(self.study.walk.view.state.labels[self.on])
        return player_name(self.on) if self.on in self.board.players else "The table"

    @property
    def is_on_label(self) -> bool:
        return self.on in self.study.walk.view.state.labels

    @cached_property
    def offers(self) -> list[Offer]:
        """What the tapped object or player can do now; with nothing tapped, what can happen to the table."""
        is_known = self.is_on_label or self.on in self.board.players
        return offers(self.study.walk.view, self.on if is_known else None)

    @property
    def offer_groups(self) -> list[tuple[str, str, list[tuple[int, Offer]]]]:
        numbered = sorted(enumerate(self.offers), key=lambda pair: list(_GROUPS).index(pair[1].group))
        return [(group, _GROUPS[group], list(pairs)) for group, pairs in groupby(numbered, lambda pair: pair[1].group)]

    @property
    def stepper_url(self) -> str:
        """Back to the reader's place, or on to the first effect."""
        step = self.place.get("step") or self.study.telling_walk.stops[1].key
        return self.url("board", player=None, step=step, last=self.study.just_died)

    def save(self, board: Board) -> None:
        """Change the visitor's own board, or make them a copy of any other. Raises BoardError and StaleError."""
        if self.saved and self.is_mine:
            saving.change(self.request, self.saved, board)
        else:
            self.key = saving.create(self.request, self.board, board).key

    def _route(self, name: str) -> str:
        return reverse(f"sandbox:{name}", args=[self.key])
