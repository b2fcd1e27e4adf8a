"""Reads the sentences of a spell or ability into one script."""

import re
from typing import NamedTuple, cast

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Restriction, Sentence
from rulings.oracle.ast.actions import RESULT
from rulings.oracle.ast.amounts import Compare, X
from rulings.oracle.ast.base import Chosen, Condition, Instruction
from rulings.oracle.ast.instructions import Instructions, Script
from rulings.oracle.ast.selectors import Bound, Pick
from rulings.oracle.completing import completed, table_row
from rulings.oracle.grammar.differences import with_the_difference
from rulings.oracle.grammar.rules import RIDER, SENTENCE, both
from rulings.oracle.letters import define, definitions_last, without_definitions
from rulings.oracle.nesting import nested
from rulings.oracle.outcomes import measure_words, note_action, participle
from rulings.oracle.parser import Span
from rulings.oracle.pending import (
    Actor,
    Define,
    Entering,
    Limit,
    Mention,
    RuleChange,
    Statement,
    Subject,
    Unperformed,
    Y,
    YourChoice,
    just_after,
)
from rulings.oracle.references import Discourse, UnresolvedError
from rulings.oracle.referents import Referent
from rulings.oracle.sequencing import resolve_script
from rulings.oracle.trees import contains, find, map_children, rewrite, walk
from rulings.oracle.verdicts import judge, not_read


class Setting(NamedTuple):
    """What comes before a script's own words."""

    in_spell: bool = False
    triggers: tuple[object, ...] = ()
    cost: Instructions = ()
    earlier: object = ()  # anything else that mentions objects
    entering: bool = False
    opening: Instructions = ()  # of a mode: what has been done before the modes are chosen

    def discourse(self) -> Discourse:
        discourse = Discourse(self.in_spell)
        discourse.note((self.earlier, self.cost))
        is_clear = len(find(self.cost, Pick)) < 2  # `paid` doesn't tell one part of a cost from another
        for instruction in walk(self.cost):
            if isinstance(instruction, do.PutCounters):
                discourse.measured = measure_words(instruction)
            paid = getattr(instruction, "objects", None)
            if isinstance(instruction, Instruction) and isinstance(paid, Mention):
                referent = discourse.referents[paid.at]
                referent.how = participle(instruction)
                if referent.is_group:
                    referent.source = Bound("paid") if is_clear else None
        for trigger in self.triggers:
            discourse.note_trigger(trigger)
        for move in find(self.opening, do.Move)[-1:]:
            at = just_after(max(discourse.referents, default=0))
            referent = discourse.referents[at] = Referent(at, RESULT, plural=None, result=discourse.results)
            note_action(referent, move)
        return discourse


class ScriptReading(NamedTuple):
    script: Script
    sentences: tuple[Sentence, ...]
    limit: Limit


def read_script(spans: list[Span], setting: Setting, first: Instructions | None = None) -> ScriptReading:
    """`first` is the meaning of the first sentence, if that has been read already."""
    statements: Instructions = ()
    for index, span in enumerate(spans):
        if index and (row := table_row(span)):
            statements, span = (*statements, do.If(row[0], ())), row[1]  # noqa: PLW2901
        statements = _add_sentence(statements, span, index, first if index == 0 else None, setting.entering)
    text = spans[0].cut(spans[0].start, spans[-1].end).sentence_text if spans else ""
    if not contains(statements, Compare):
        statements = with_the_difference(statements, setting.earlier) or statements
    statements = completed(_with_letters_defined(statements, spans))
    try:
        script, outcomes = resolve_script(statements, text, setting.discourse, spans)
    except UnresolvedError:
        unread = tuple(Statement((not_read(spans[index]),), index) for index in range(len(spans)))
        script, outcomes = resolve_script(unread, text, setting.discourse, spans)
    sentences = _judged(spans, outcomes)
    limits = [each for each in script.instructions if isinstance(each, Limit)]
    only_if: Condition | None = None
    for limit in limits:
        only_if = both(only_if, limit.only_if) if limit.only_if else only_if
    script = replace(script, instructions=tuple(each for each in script.instructions if each not in limits))
    limit = Limit(only_if, any(each.any_player for each in limits), any(each.once for each in limits))
    return ScriptReading(script, sentences, limit)


def _judged(spans: list[Span], outcomes: dict[int, Instructions]) -> tuple[Sentence, ...]:
    """A rider has no instructions of its own, and is lost with the sentence that it amends."""
    sentences, is_lost = [], False
    for index, span in enumerate(spans):
        outcome = outcomes.get(index) or ((not_read(span).instruction,) if is_lost and index not in outcomes else ())
        is_lost = bool(outcome) and all(isinstance(each, (do.NotPlayedOut, do.UnreadInstruction)) for each in outcome)
        sentences.append(judge(span.sentence_text, outcome))
    return tuple(sentences)


def _add_sentence(
    earlier: Instructions, span: Span, index: int, known: Instructions | None, entering: bool
) -> Instructions:
    if known is None and earlier and (rider := span.read(RIDER)):
        arguments = tuple(_as_statement(each, span, index, entering) for each in rider.arguments)
        if amended := rider.amend(earlier, *arguments):
            return cast(Instructions, amended)
    instructions = known or span.read(SENTENCE, definitions_last)
    statement = Statement((instructions and _settled(instructions, span, entering)) or (not_read(span),), index)
    return nested(earlier, statement) or (*earlier, statement)


def _as_statement(argument: object, span: Span, index: int, entering: bool) -> object:
    """The instructions that a rider carries are its sentence's own."""
    if not (isinstance(argument, tuple) and argument and isinstance(argument[0], Instruction)):
        return argument
    return (Statement(_settled(argument, span, entering) or (not_read(span),), index),)


def _settled(instructions: Instructions, span: Span, entering: bool) -> Instructions | None:
    """Replaces the stand-ins that need no other sentence. None, if one is out of place."""
    if contains(instructions, Subject, Actor) or (contains(instructions, Entering) and not entering):
        return None
    if contains(instructions, Chosen) and not re.search("[Cc]ho(?:os|sen|ice)|vote", span.parser.text):
        return None  # "that color", where nothing was chosen

    def expand(node: object) -> object:
        node = map_children(node, expand)
        if type(node) is not tuple or not all(isinstance(each, Instruction) for each in node):
            return node
        return tuple(new for each in node for new in _expanded(each, span, entering))

    return cast(Instructions, expand(instructions))


def _expanded(instruction: Instruction, span: Span, entering: bool) -> Instructions:
    if isinstance(instruction, Entering):
        return instruction.instructions
    choices = [
        do.Choose(each.kind, excluding=each.excluding, several=each.several)
        for each in dict.fromkeys(find(instruction, YourChoice))
    ]
    instruction = rewrite(instruction, YourChoice, lambda choice: Chosen(choice.kind))
    if not isinstance(instruction, do.Apply):
        return (*choices, instruction)
    rules = [change for change in instruction.changes if isinstance(change, RuleChange)]
    rest = replace(instruction, changes=tuple(change for change in instruction.changes if change not in rules))
    mentions = tuple(find(instruction.objects, Mention))
    restrictions = (Restriction(cant, instruction.objects, other=rule.other) for rule in rules for cant in rule.cant)
    idle = (do.NoVisibleEffect(rule.phrase, rule.reason) for rule in rules if not rule.cant)
    return (
        *choices,
        *([rest] if rest.changes else []),
        *(do.Establish(restriction, instruction.duration) for restriction in restrictions),
        *(Unperformed(each, mentions, span.end, hides=False) for each in idle),
    )


def _with_letters_defined(statements: Instructions, spans: list[Span]) -> Instructions:
    """107.3c. If the words that define X weren't read, no sentence that uses X can be."""
    definitions = find(statements, Define)

    def defined(statement: Statement) -> Statement:
        own = find(statement, Define)
        unread = Statement((not_read(spans[statement.index]),), statement.index)
        if contains(statement.instructions, X, Y) and not (own or definitions):
            return unread
        for definition in own or definitions:
            before, statement = statement, define(statement, definition)
            if (
                own
                and not contains(statement, Unperformed)
                and without_definitions(before) == without_definitions(statement)
            ):
                return unread
        return statement

    if not definitions and not any(map(_defines_x, spans)):
        return statements
    return without_definitions(rewrite(statements, Statement, defined))


def _defines_x(span: Span) -> bool:
    words = span.words
    return any(words[index : index + 2] == ["x", "is"] and words[index - 1] != "if" for index in range(len(words)))
