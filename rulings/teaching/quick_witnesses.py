"""Finding the plain card that shows what the named cards do together, when they do it to something else."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulings.boards.board import Board
from rulings.boards.running import run
from rulings.cards import CardSource
from rulings.game.steps import Step
from rulings.teaching.bystanders import witnesses
from rulings.teaching.fates import Fact, fates, involves, is_drastic


def with_a_witness(
    board: Board, source: CardSource, labels: Sequence[str], spare: Sequence[Step]
) -> tuple[Board, list[Step]] | None:
    """The board with the first plain card to which something drastic happens that takes two of the cards to do.

    It takes the place of any `spare` step that is like it.
    """
    candidates = witnesses()
    together = _fates(board, board.steps, candidates, source)
    struck = [it for it in candidates if is_drastic(together[it.label or ""])]
    if not struck:
        return None
    apart = [
        _fates(board, [it for it in board.steps if not involves(it, label)], candidates, source) for label in labels
    ]
    for witness in struck:
        label = witness.label or ""
        fate = _drastic(together[label])
        if sum(_drastic(each[label]) != fate for each in apart) > 1:
            steps = list(board.steps)
            for use in [it for it in steps if it.verb in ("activate", "trigger")]:  # It may no longer be needed.
                fewer = [it for it in steps if it is not use]
                steps = fewer if _drastic(_fates(board, fewer, [witness], source)[label]) == fate else steps
            twins = (
                it for it in candidates if (it.verb, it.value) == (witness.verb, witness.value) and it not in struck
            )
            added = [witness, *twins] if witness.verb == "put" else [witness]  # One that is spared shows the sides.
            replaced = [it for it in spare if any(replace(it, label=new.label) == new for new in added)]
            return _among(board, [it for it in steps if it not in replaced], added), added
    return None


def _drastic(facts: set[Fact]) -> set[Fact]:
    return {fact for fact in facts if is_drastic([fact])}


def _fates(board: Board, steps: Sequence[Step], added: Sequence[Step], source: CardSource) -> dict[str, set[Fact]]:
    return fates(run(_among(board, steps, added), source))


def _among(board: Board, steps: Sequence[Step], added: Sequence[Step]) -> Board:
    """A permanent is there from the start, and a spell is tried at the end."""
    first, last = ([it for it in added if it.verb == verb] for verb in ("put", "cast"))
    return replace(board, steps=(*first, *steps, *last))
