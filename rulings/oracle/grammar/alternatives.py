"""A choice, made on resolution, between doing something and starting a continuous effect (608.2d)."""

from rulings.oracle.ast.base import Objects
from rulings.oracle.ast.changes import Duration
from rulings.oracle.ast.instructions import Instructions, OneOf, PutCounters
from rulings.oracle.ast.selectors import You
from rulings.oracle.grammar.effects import applying
from rulings.oracle.grammar.rules import SENTENCE, Changes
from rulings.oracle.parser import Span
from rulings.oracle.pending import Actor
from rulings.oracle.trees import substitute


@SENTENCE.reads("<action> or <reference> <predicates> [<duration>]", span=True, weak=3)
def _action_or_effect(
    span: Span, action: Instructions, objects: Objects, changes: Changes, duration: Duration | None
) -> Instructions:
    """The action goes by its kind of counter or its verb. The effect's own options stand beside it."""
    first, (effect,) = action[0], applying(objects, changes, duration)
    word = first.kind if isinstance(first, PutCounters) and isinstance(first.kind, str) else span.words[0]
    others = effect.branches if isinstance(effect, OneOf) else ((changes[0].phrase, (effect,)),)
    return (OneOf(((word, substitute(action, Actor(), You())), *others), guessed=True),)
