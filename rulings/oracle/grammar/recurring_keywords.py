"""Keywords with which a spell is copied again in later turns: cipher, epic and paradigm."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Restriction, SpellText, Static
from rulings.oracle.ast.actions import RESULT
from rulings.oracle.ast.base import Instruction
from rulings.oracle.ast.changes import AddAbilities, CopyException, RemoveAbilities
from rulings.oracle.ast.instructions.spells import Encode, FirstResolution
from rulings.oracle.ast.selectors import AllOf, Among, Each, Granter, Linked, This, Those
from rulings.oracle.grammar.built_keywords import CREATURE, YOURS
from rulings.oracle.grammar.keywords import define
from rulings.oracle.grammar.rules import Parts
from rulings.oracle.parser import Span
from rulings.oracle.trees import rewrite

_CAST_THE_COPY = do.May((do.CastCard(RESULT),))
_HITS = "Whenever this creature deals combat damage to a player,"


def _on_resolution(span: Span, *instructions: Instruction) -> SpellText:
    return SpellText(do.Script((), instructions, span.text))


def _every(time: str, what: str, *instructions: Instruction) -> do.Later:
    when = f"At the beginning of each of your {time}"
    return do.Later(do.OpaqueTrigger(when), do.Script((), instructions), text=f"{when}, {what}.", repeats=True)


@define("cipher")
def _cipher(span: Span) -> Parts:
    """702.99a."""
    text = f"{_HITS} you may copy the encoded card and you may cast the copy without paying its mana cost."
    script = do.Script((), (do.May((do.CopySpell(Granter()), _CAST_THE_COPY)),), text)
    (model,) = span.parser.read_inner(f"{_HITS} draw a card.")
    parts, sentence = rewrite(model.parts, do.Script, lambda _: script), replace(model.sentences[0], text=text)
    grant = AddAbilities((replace(model, text=text, parts=parts, sentences=(sentence,)),))
    encoded_on = Those(Linked("chosen"), Among(Each()))
    return _on_resolution(span, Encode(Each(AllOf((CREATURE, YOURS))))), Static(encoded_on, (grant,), zones=("exile",))


@define("epic")
def _epic(span: Span) -> Parts:
    """702.50a."""
    without = CopyException((RemoveAbilities(("epic",)),), phrase=span.text)
    copy = do.CopySpell(This(), exceptions=(without,), may_retarget=True)
    no_spells = do.Establish(Restriction("cast", Each(YOURS, ("stack",))))
    return (_on_resolution(span, no_spells, _every("upkeeps", "copy this spell except for its epic ability", copy)),)


@define("paradigm")
def _paradigm(span: Span) -> Parts:
    """702.192a."""
    what = "create a copy of this spell in exile, which you may cast without paying its mana cost"
    again = _every("precombat main phases", what, do.CopySpell(This(), into="exile"), _CAST_THE_COPY)
    return (_on_resolution(span, FirstResolution((again,)), do.Move(This(), "exile")),)
