"""A question as plain text, to be answered on paper."""

from collections import Counter

from rulings.boards.board import Board
from rulings.boards.reading import board_from_data
from rulings.boards.running import run
from rulings.cards import Card, CardSource, Face
from rulings.oracle.words import COLORS
from rulings.teaching.english import listed
from rulings.teaching.misconceptions import MISCONCEPTIONS
from rulings.teaching.questions.question import Form, Question
from rulings.teaching.timeline import step_sentences

_INSTRUCTIONS: dict[Form, str] = {
    "size": "Answer with power/toughness.",
    "one": "Answer with one option.",
    "several": "Answer with every option that is right.",
    "order": "Answer with all of the options, first to last. Within a layer, any order that ends the same will do.",
    "words": "Answer in words: its name, size, colors, types, abilities and controller, and why.",
}


def cards_in(board: Board, cards: CardSource) -> list[Card]:
    """Those that are played, and what a pair of them melds into, which is printed on their backs (712.4)."""
    played = [card for step in board.steps if step.verb in ("put", "cast") and (card := cards.find(step.value))]
    halves = Counter(card.melds_into for card in dict.fromkeys(played))
    melded = (cards.find(name) for name, count in halves.items() if name and count > 1)
    return [card for card in dict.fromkeys([*played, *melded]) if card]


def question_sheet(question: Question, cards: CardSource) -> str:
    played = run(board_from_data(question.board), cards)
    paragraphs = [
        "\n".join(f"{number}. {text}" for number, text in enumerate(step_sentences(played, spoilers=False), 1)),
        "\n".join(" // ".join(map(_face, card.faces)) for card in cards_in(played.board, played.cards)),
        f"{question.prompt}\n{_INSTRUCTIONS[question.form]}",
        "\n".join(f"- {option.text}" for option in question.options),
    ]
    return "\n\n".join(filter(None, paragraphs))


def answer_key(question: Question) -> str:
    lines = [f"Answer: {question.wording(question.answer)}"]
    lines += (f"- {reason.text} ({', '.join(reason.rules)})".removesuffix(" ()") for reason in question.reasons)
    for trap in question.traps:
        lines.append(f"Not {question.wording(trap.answer)}: {MISCONCEPTIONS[trap.misconception].title.lower()}.")
    return "\n".join(lines)


def _face(face: Face) -> str:
    indicator = listed(COLORS[letter] for letter in face.color_indicator)
    parts = [
        f"**{face.name}** {face.mana_cost}".strip(),
        indicator and f"color indicator: {indicator}",
        face.type_line,
        " ¶ ".join(face.oracle_text.splitlines()),
        face.power and f"{face.power}/{face.toughness}",
    ]
    return " | ".join(filter(None, parts))
