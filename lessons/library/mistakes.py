"""Which misconceptions lead to which wrong answers to a chapter's question."""

from collections.abc import Iterable, Iterator

from lessons.library.checking import chapter_board, engine_answer, same_answer
from lessons.library.documents import ChapterText, QuestionText
from lessons.sandbox.runs import run_of
from lessons.sandbox.studies import Study
from rulings.boards.running import Run
from rulings.state.ruleset import CURRENT
from rulings.teaching.misconceptions import MISCONCEPTIONS, Misconception
from rulings.teaching.misconceptions.beliefs import Belief
from rulings.teaching.questions.generator import WIDESPREAD
from rulings.teaching.questions.skills import skill_of_rules

_MOST_STEPS = 30  # Each misconception plays the board again.


def usual_suspects(chapter: ChapterText) -> tuple[Misconception, ...]:
    """Those of its skill, and those that turn up everywhere."""
    skill = skill_of_rules(chapter.rules)
    return (*(skill.misconceptions if skill else ()), *(MISCONCEPTIONS[key] for key in WIDESPREAD))


def believed_answers(
    played: Run, question: QuestionText, suspects: Iterable[Misconception]
) -> Iterator[tuple[Misconception, Belief, str]]:
    """What someone who holds each one would answer, which may happen to be right."""
    if not question.ask or len(played.results) > _MOST_STEPS or played.rules.key != CURRENT.key or any(played.errors()):
        return
    for misconception in dict.fromkeys(it for it in suspects if "values" in it.topics):
        belief = Belief(played, misconception)
        if answer := engine_answer(belief.view, question.object, question.ask):
            yield misconception, belief, answer


def misconception_behind(chapter: ChapterText, given: str) -> Misconception | None:
    """The likeliest one that leads to this wrong answer. None explains an answer that the engine gets too."""
    if not (given and chapter.aspect):
        return None
    played, question = run_of(chapter_board(chapter)), QuestionText(object=chapter.subject, ask=chapter.aspect)

    # Options were chosen with the usual ones in mind, but anything at all may be typed.
    is_typed = chapter.question and not chapter.question.wrong
    suspects = (*usual_suspects(chapter), *(MISCONCEPTIONS.values() if is_typed else ()))

    def work_out() -> list[tuple[Misconception, str]]:
        right = engine_answer(played.view(), question.object, question.ask)
        found = believed_answers(played, question, suspects)
        return [(misconception, answer) for misconception, _, answer in found if answer != right]

    known = Study(played).once((question, *(it.key for it in suspects)), work_out)
    return next((misconception for misconception, answer in known if same_answer(question.ask, answer, given)), None)
