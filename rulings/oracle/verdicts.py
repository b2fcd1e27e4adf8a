"""The verdict on a sentence, and what is made of one that the grammar can't read."""

import re

from rulings.oracle.ast.abilities import Ability, Sentence, Unread, Verdict
from rulings.oracle.ast.base import Instruction
from rulings.oracle.ast.instructions import NotPlayedOut, NoVisibleEffect, TargetSpec, UnreadInstruction
from rulings.oracle.ast.selectors import Host, This
from rulings.oracle.grammar.rules import REFERENCE, TARGET
from rulings.oracle.parser import Span
from rulings.oracle.pending import Inert, Mention, NewTarget, Unperformed, Y
from rulings.oracle.trees import contains, walk

# Words that may make a continuous, copy or face-down effect. It errs on the side of finding them.
_LAYER_WORDS = (
    r"[-+−][\dXY]+/[-+−][\dXY]+(?! counter|,? (?:or|and)\b[^.]*counter)",
    r"(?<![-+−])\b[\dX*]+/[\dX*]+\b(?! counter)",
    r'"',
    r"\b(?:cop(?:y|ies)|face[- ]down|face up|manifests?|cloaks?|transform(?:s|ed)?|converts?|melds?|populate)\b",
    r"\b(?:flips? (?:it|this)|base (?:power|toughness)|switch|text|an emblem|perpetually|earthbends?|suspects?)\b",
    r"\b(?:(?:gains?|exchanges?|regains?) control|in addition to (?:its|their|his|her) other)\b",
    r"\b(?:double|triple|exchange)\b[^.]*\b(?:power|toughness)\b",
    r"\bbecomes?\b(?! (?:the (?:target|monarch)|blocked|tapped|untapped|day|night|attached|plotted))",
    r"\b(?:gains?|loses?)\b(?! (?:(?:[\w{}]+ ){0,4}(?:life|mana|flip)|the game|control|all (?:\w+ )?counters)\b)",
    r"\b(?:it|they|(?:token|creature|permanent|land|spell|card)s?)(?: you control)? (?:has|have) "
    r"(?!(?:been|an?|no|the|one|two|three)\b)",
    r"\bthis turn (?:each )?(?:has|have)\b",
    r"(?:^|, (?:and )?| and )(?:it's|they're|he's|she's|it is|it isn't|(?:that|those|each of) \w+ (?:is|are))\b",
)
_LAYER_WORDING = re.compile("|".join(_LAYER_WORDS), re.IGNORECASE)
_SINGLES_OUT = frozenset({
    "card", "cards", "create", "creates", "choose", "chooses", "exile", "exiles", "return", "returns", "put", "puts",
    "sacrifice", "sacrifices", "cast", "reveal", "reveals", "amass", "populate", "copy", "manifest", "incubate", "tap",
    "untap", "destroy", "mill", "mills", "discover", "conjure",
})  # fmt: skip
_SOME_PLAYER = re.compile(
    r"\b(?:an?|another|each|any|your|the) (?:other )?(?:player|opponent)|controller|owner\b(?!'s)", re.IGNORECASE
)
NO_LAYER_WORDING = "a one-shot effect with no wording about characteristics, control, copies or face-down status"


def has_layer_wording(text: str) -> bool:
    return _LAYER_WORDING.search(text) is not None


def unperformed(span: Span, instruction: Instruction, hides: bool | None = None) -> Unperformed:
    """Keeps the targets of words that aren't acted on, so that later targets have the right numbers."""
    mentions = [
        each for _, each in span.scan(REFERENCE) if isinstance(each, Mention) and each.objects in (This(), Host())
    ]
    read: set[int] = set()
    for phrase, target in span.scan(TARGET):
        if contains(target, Y):
            continue  # a sentence that isn't read defines no letter
        if phrase.words[0] != "target" or _asks_for_target(span, phrase.start):
            mentions.append(target)
        read.update(range(phrase.start, phrase.end))
    for at in span.find("target"):
        if at not in read and _asks_for_target(span, at):
            mentions.append(Mention(NewTarget(TargetSpec(span.cut(at, min(at + 2, span.end)).text)), at, (), None))
    if hides is None:
        hides = not _SINGLES_OUT.isdisjoint(span.words)
    return Unperformed(instruction, tuple(mentions), span.end, hides, _SOME_PLAYER.search(span.text) is not None)


def _asks_for_target(span: Span, at: int) -> bool:
    """Not so in "the target of", "a new target" or "spells that target a creature"."""
    before = span.parser.tokens[at - 1].word if at else ""
    return before not in ("the", "a", "new", "single", "that", "could", "can't", "legal", "not", "same")


def not_read(span: Span) -> Unperformed:
    """What stands for a sentence of a script that has no reading."""
    text = span.sentence_text
    if has_layer_wording(text):
        return unperformed(span, UnreadInstruction(text))
    return unperformed(span, NotPlayedOut(text, NO_LAYER_WORDING))


def judge(text: str, outcome: tuple[object, ...]) -> Sentence:
    """The worst that can be said of the parts or instructions that a sentence became."""
    nodes = list(walk(outcome))
    inner = [sentence for node in nodes if isinstance(node, Ability) for sentence in node.sentences]
    if any(isinstance(node, (Unread, UnreadInstruction)) for node in nodes):
        return Sentence(text, "unmodelled")
    if any(sentence.verdict == "unmodelled" for sentence in inner):
        return Sentence(text, "unmodelled", "an ability that it grants can't be read")
    if skipped := [node for node in nodes if isinstance(node, NotPlayedOut)]:
        return Sentence(text, "not played out", skipped[0].reason)
    idle = [each for each in outcome if isinstance(each, (Inert, NoVisibleEffect))]
    verdict: Verdict = "inert" if idle and len(idle) == len(outcome) else "applied"
    return Sentence(text, verdict, idle[0].reason if verdict == "inert" else "")
