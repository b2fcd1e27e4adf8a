"""Keeping a question so that its link always shows the same board."""

import hashlib
from typing import Any

from msgspec import json
from msgspec.structs import replace

from lessons.catalog.source import site_cards
from lessons.quiz.models import StoredQuestion
from rulings.boards.board import Board
from rulings.boards.reading import board_from_data
from rulings.cards import CardSource, card_from_scryfall, card_to_scryfall
from rulings.teaching.questions.question import Question
from rulings.teaching.questions.sheets import cards_in


def digest(*things: object) -> str:
    return hashlib.sha256(json.encode(things, order="deterministic")).hexdigest()[:24]


def store(question: Question, cards: CardSource, lesson: dict[str, Any] | None = None) -> StoredQuestion:
    texts = [card_to_scryfall(card) for card in cards_in(board_from_data(question.board), cards)]
    fields = {
        "data": json.decode(json.encode(question)),
        "cards": texts,
        "lesson": lesson,
        "prompt": question.prompt,
        "answer_text": question.wording(question.answer),
    }
    return StoredQuestion.objects.get_or_create(key=digest(question, texts, lesson), defaults=fields)[0]


def stored_board(stored: StoredQuestion) -> Board:
    """A card whose wording has changed on the site since comes along as a custom card."""
    board, cards = board_from_data(stored.question.board), site_cards()
    own = {card.name for card in board.cards}
    then = [card_from_scryfall(data) for data in stored.cards]
    changed = [it for it in then if it.name not in own and getattr(cards.find(it.name), "faces", ()) != it.faces]
    return replace(board, cards=(*board.cards, *changed), expects={})
