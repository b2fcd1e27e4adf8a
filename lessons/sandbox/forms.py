"""The forms that don't come from the engine: a board's settings, a custom card, and a board file."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from msgspec.structs import replace

from lessons.sandbox.editing import with_players
from rulings.boards.board import Board, BoardError
from rulings.boards.limits import LONGEST_NAME, LONGEST_TEXT, MOST_BYTES, MOST_PLAYERS
from rulings.boards.reading import read_boards
from rulings.cards import Card, CardDataError, card_from_scryfall, card_to_scryfall
from rulings.oracle.ast.abilities import Sentence
from rulings.oracle.mana import symbols
from rulings.oracle.reader import read_face
from rulings.oracle.words import COLORS, split_type_line

_MOST_BOARDS_IN_A_FILE = 50
_BARE_SYMBOL = re.compile(r"(?:[0-9]{1,7}|[WUBRGCSXYZ])(?:/[WUBRGP]){0,2}")
_LAYOUTS = {
    "transform": "Double-faced: it transforms",
    "modal_dfc": "Double-faced: play either face",
    "flip": "Flip card",
    "adventure": "Adventure",
    "split": "Split card",
}
_SEATS = [f"player{number}" for number in range(1, MOST_PLAYERS + 1)]


class SettingsForm(forms.Form):
    title = forms.CharField(max_length=LONGEST_NAME, required=False, help_text="Left empty, the cards name the board.")
    note = forms.CharField(max_length=LONGEST_TEXT, required=False, widget=forms.Textarea({"rows": 2}))
    rules = forms.ChoiceField(
        choices=[("current", "Today’s rules"), ("2008", "The 2008 layer order (not today’s answer)")],
        widget=forms.RadioSelect,
    )

    def __init__(self, board: Board, data: Any = None) -> None:
        initial = {"title": board.title, "note": board.note, "rules": board.rules}
        super().__init__(data, initial=initial | dict(zip(_SEATS, board.players, strict=False)))
        self.board = board
        for number, seat in enumerate(_SEATS, 1):
            self.fields[seat] = forms.CharField(label=f"Player {number}", max_length=LONGEST_NAME, required=False)

    def seats(self) -> list[forms.BoundField]:
        return [self[seat] for seat in _SEATS]

    def changed(self) -> Board:
        data = self.cleaned_data
        board = replace(self.board, title=data["title"], note=data["note"], rules=data["rules"])
        return with_players(board, [data[seat] for seat in _SEATS])


class FaceForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)
    mana_cost = forms.CharField(max_length=LONGEST_NAME, required=False, help_text="Such as 2GG or {2}{G}{G}.")
    type_line = forms.CharField(max_length=LONGEST_NAME, help_text="Such as Creature — Elf Druid.")
    oracle_text = forms.CharField(
        label="Rules text",
        max_length=LONGEST_TEXT,
        required=False,
        widget=forms.Textarea({"rows": 4}),
        help_text="Worded as on a real card, one ability a line.",
    )
    size = forms.RegexField(
        r"^[\d*+X-]{1,6} ?/ ?[\d*+X-]{1,6}$",
        label="Power and toughness",
        required=False,
        strip=True,
        error_messages={"invalid": "Write it like 2/3 or */*."},
    )
    loyalty = forms.IntegerField(min_value=0, max_value=999, required=False)
    color_indicator = forms.MultipleChoiceField(
        label="Colors that its cost doesn’t give",
        choices=[(letter, word.capitalize()) for letter, word in COLORS.items()],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    record: dict[str, Any]  # in Scryfall's field names

    def __init__(self, data: Any, face: dict[str, Any], **options: Any) -> None:
        size = f"{face['power']}/{face.get('toughness')}" if "power" in face else ""
        super().__init__(data, initial=face | {"size": size}, **options)

    def clean_mana_cost(self) -> str:
        cost: str = self.cleaned_data["mana_cost"].upper().replace(" ", "")
        if "{" not in cost:
            cost = _BARE_SYMBOL.sub(r"{\g<0>}", cost)
        if cost != "".join(f"{{{symbol}}}" for symbol in symbols(cost) if _BARE_SYMBOL.fullmatch(symbol)):
            raise ValidationError("That isn’t a mana cost. Write it like 2GG, or {X}{W/U}.")
        return cost

    def clean_type_line(self) -> str:
        line: str = self.cleaned_data["type_line"]
        if not split_type_line(line)[1]:
            raise ValidationError("It needs a card type, such as Creature, Enchantment or Instant.")
        return re.sub(r" [-–]+ ", " — ", line)

    def clean(self) -> None:
        if self.errors:
            return
        record = dict(self.cleaned_data)
        record["power"], _, record["toughness"] = record.pop("size").replace(" ", "").partition("/")
        if "Creature" in split_type_line(record["type_line"])[1] and not record["power"]:
            raise ValidationError({"size": "A creature needs a power and a toughness."})
        self.record = record


class CardForm(FaceForm):
    """A custom card: its front, and a second face if any of that is filled in."""

    layout = forms.ChoiceField(label="How the faces go together", choices=_LAYOUTS, required=False)
    card: Card

    def __init__(self, data: Any, board: Board, name: str) -> None:
        """It starts from the board's custom card of this name, if there is one."""
        card = next((card for card in board.cards if card.name == name), None)
        record: dict[str, Any] = card_to_scryfall(card) if card else {"name": name}
        front, *others = record.get("card_faces", [record])
        back = others[0] if others else {}
        super().__init__(data, front | {"layout": record.get("layout")})
        is_typed = bool(data) and any(data.get(f"back-{field}", "").strip() for field in FaceForm.base_fields)
        self.back = FaceForm(data if is_typed else None, {} if data else back, prefix="back")
        self.back.use_required_attribute = False
        self.has_back = is_typed if data else bool(back)

    def front_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in FaceForm.base_fields]

    def sentences(self) -> list[Sentence]:
        return [sentence for face in self.card.faces for ability in read_face(face) for sentence in ability.sentences]

    def clean(self) -> None:
        super().clean()
        if self.has_back and not self.back.is_valid():
            raise ValidationError("The second face needs mending. Empty it for a card with one face.")
        if self.errors:
            return
        record, layout = self.record, self.record.pop("layout")
        if self.has_back:
            record = {"layout": layout, "card_faces": [record, self.back.record]}
        try:
            self.card = card_from_scryfall(record)
        except CardDataError as error:
            raise ValidationError(str(error)) from error


class OpenForm(forms.Form):
    file = forms.FileField(
        label="A board file", required=False, widget=forms.FileInput({"accept": ".yaml,.yml,.json,.txt"})
    )
    text = forms.CharField(
        label="Or its text",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 8, "class": "code", "spellcheck": "false", "placeholder": "steps:\n  - put: Forest"}
        ),
    )
    boards: list[Board]

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if not file and not text.strip():
            raise ValidationError("Choose a file, or paste its text.")
        try:
            self.boards = read_boards(file.read(MOST_BYTES + 1) if file else text)
        except BoardError as error:
            raise ValidationError([str(fault) for fault in error.faults]) from error
        if len(self.boards) > _MOST_BOARDS_IN_A_FILE:
            raise ValidationError(
                f"It holds {len(self.boards)} boards. Open at most {_MOST_BOARDS_IN_A_FILE} at a time."
            )
