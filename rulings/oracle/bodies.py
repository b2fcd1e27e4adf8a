"""The effect of a spell or ability, which may be modal (700.2)."""

from msgspec.structs import replace

from rulings.oracle.ast import instructions as do
from rulings.oracle.ast.abilities import Sentence
from rulings.oracle.grammar.rules import MODES, Parts
from rulings.oracle.parser import Span
from rulings.oracle.pending import Limit
from rulings.oracle.references import UnresolvedError
from rulings.oracle.scripts import ScriptReading, Setting, read_script
from rulings.oracle.trees import find, rewrite
from rulings.oracle.verdicts import has_layer_wording, judge, not_read

Reading = tuple[Parts, tuple[Sentence, ...]]
PAWPRINT = "{P}"  # 700.2i
_LONGEST_LABEL = 8


def without_label(span: Span) -> Span:
    """Ability words and flavor words mean nothing (207.2c-d). They stand before a dash with spaces around it."""
    for at in span.find("—")[:1]:
        dash = span.parser.tokens[at]
        label = span.cut(span.start, at)
        spaced = span.parser.text[dash.start - 1 : dash.end + 1] == " — " and "\n" not in label.text
        short = at - span.start <= _LONGEST_LABEL and not {"choose", "choice", ":", "whenever", '"'} & set(label.words)
        if spaced and (short or label.text.istitle()):
            return span.cut(at + 1)
    return span


def read_body(span: Span, setting: Setting) -> ScriptReading:
    pawprints = [at - 1 for at in span.find("—") if span.parser.tokens[at - 1].text.startswith(PAWPRINT)]
    bullets = pawprints or span.find("+" if span.words[:1] == ["spree"] else "•")
    if not bullets:
        return read_script(span.sentences(), setting)
    header = span.cut(span.start, bullets[0])
    lines = [span.cut(at + (not pawprints), end) for at, end in zip(bullets, [*bullets[1:], span.end], strict=True)]
    costs, texts = zip(*map(_priced, lines), strict=True)
    opening = _read_header(header, setting)
    setting = setting._replace(opening=opening.script.instructions if opening else ())
    modes = [read_script(text.sentences(), setting) for text in texts]
    sentences = tuple(sentence for mode in modes for sentence in mode.sentences)
    if opening is None:
        unread = do.UnreadInstruction(span.text) if has_layer_wording(span.text) else not_read(header).instruction
        verdicts = tuple(judge(text, (unread,)) for text in (header.text, *(each.text for each in sentences)))
        return ScriptReading(do.Script((), (unread,), span.text), verdicts, Limit())
    scripts = tuple(mode.script for mode in modes)

    def filled(modal: do.Modal) -> do.Modal:
        modal = replace(modal, modes=scripts, most=modal.most or len(scripts))
        if pawprints:
            return replace(modal, pawprints=tuple(cost.count("P") for cost in costs))
        return replace(modal, costs=costs if any(costs) else ())

    script = replace(rewrite(opening.script, do.Modal, filled), text=span.text)
    return ScriptReading(script, (*opening.sentences, *sentences), opening.limit)


def _priced(line: Span) -> tuple[str, Span]:
    """A mode's own cost (700.2h), and its text without that or a label."""
    for text in (line, without_label(line)):
        if text.words[1:2] == ["—"] and text.tokens[0].kind == "mana":
            return text.tokens[0].text, text.cut(text.start + 2)
    return "", without_label(line)


def _read_header(header: Span, setting: Setting) -> ScriptReading | None:
    """The words before the modes, with an empty `Modal` where they are chosen."""
    if modal := header.read(MODES):
        discourse = setting.discourse()
        discourse.note(modal)
        try:
            script = do.Script((), (discourse.resolve(modal),))
        except UnresolvedError:
            return None
        return ScriptReading(script, (Sentence(header.text, "applied"),), Limit())
    reading = read_script(header.sentences(), setting)
    return reading if len(find(reading.script, do.Modal)) == 1 else None


def with_opening(span: Span, reading: ScriptReading) -> tuple[Sentence, ...]:
    """The first sentence's verdict covers the cost or trigger too."""
    if not reading.sentences:
        return (Sentence(span.text, "unmodelled"),)
    first = reading.sentences[0]
    text = span.text[: span.text.find(first.text, len(span.text) - len(reading.script.text) - 1)] + first.text
    return (replace(first, text=text), *reading.sentences[1:])
