"""The effect of a spell or ability, which may be modal (700.2)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Sentence
from rulings.oracle.grammar.rules import MODES, Parts
from rulings.oracle.parser import Span
from rulings.oracle.pending import Limit
from rulings.oracle.scripts import ScriptReading, Setting, read_script
from rulings.oracle.verdicts import has_layer_wording, judge, not_read

Reading = tuple[Parts, tuple[Sentence, ...]]


def without_label(span: Span) -> Span:
    """Ability words and flavor words mean nothing (207.2c-d). They stand before a dash with spaces around it."""
    for at in span.find("—")[:1]:
        dash = span.parser.tokens[at]
        label = span.cut(span.start, at)
        spaced = span.parser.text[dash.start - 1 : dash.end + 1] == " — "
        if (
            spaced
            and at - span.start <= 8
            and not {"choose", ":", "whenever", '"'} & set(label.words)
            or spaced
            and label.text.istitle()
        ):
            return span.cut(at + 1)
    return span


def read_body(span: Span, setting: Setting) -> ScriptReading:
    """The effect of a spell or ability, which may be modal (700.2)."""
    bullets = span.find("•")
    if not bullets:
        return read_script(span.sentences(), setting)
    header = span.cut(span.start, bullets[0])
    ends = [*bullets[1:], span.end]
    modes = [
        read_script(without_label(span.cut(at + 1, end)).sentences(), setting)
        for at, end in zip(bullets, ends, strict=True)
    ]
    sentences = tuple(sentence for mode in modes for sentence in mode.sentences)
    modal = header.read(MODES)
    if modal is None:
        text = span.text
        script = do.Script(
            (), (do.UnreadInstruction(text) if has_layer_wording(text) else not_read(header).instruction,), text
        )
        return ScriptReading(script, (judge(header.text, script.instructions), *sentences), Limit())
    modal = replace(modal, modes=tuple(mode.script for mode in modes), most=modal.most or len(modes))
    return ScriptReading(do.Script((), (modal,), span.text), (Sentence(header.text, "applied"), *sentences), Limit())


def with_opening(span: Span, reading: ScriptReading) -> tuple[Sentence, ...]:
    """The first sentence's verdict covers the cost or trigger too."""
    if not reading.sentences:
        return (Sentence(span.text, "unmodelled"),)
    first = reading.sentences[0]
    text = span.text[: span.text.find(first.text, len(span.text) - len(reading.script.text) - 1)] + first.text
    return (replace(first, text=text), *reading.sentences[1:])
