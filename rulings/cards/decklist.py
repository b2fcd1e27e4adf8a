"""Finding card names in typed or pasted text: a few names in a row, a deck export, or chat with [[brackets]]."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz.distance import OSA

from rulings.cards.names import fold, short_name, typos_allowed
from rulings.cards.records import Card, CardDataError, CardSource
from rulings.cards.sides import SIDE_WORDS, Side, sides

LONGEST_LIST = 20_000
_MOST_SEARCHES = 60  # Beyond this many misspelt names the rest are reported without suggestions, to stay quick.
_MOST_PIECES_IN_A_NAME = 5
_MOST_WORDS_IN_A_RUN = 20
_MOST_WORDS_IN_A_QUESTION = 40
_LONGEST_COMMON_WORD = 6
_BRACKETED = re.compile(r"\[\[[!$?#]?([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_HEADING = re.compile(
    r"(//|#).*|name .*|(about|deck|main ?(deck|board)?|sideboard|maybeboard|commanders?|companion|tokens|creatures?"
    r"|lands?|instants?|sorcery|sorceries|artifacts?|enchantments?|planeswalkers?|spells):? ?(\(\d+\))?:?",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(SB: ?|[-*•] |\d{1,3}[.)] )")
_COUNT = re.compile(r"(?P<before>\d{1,3}) ?[x×]? (?P<name>.+)|(?P<named>.+) [x×] ?(?P<after>\d{1,3})", re.IGNORECASE)
_PRINTING = re.compile(r" (\(\w{2,6}\)( [\w★-]*\d[\w★-]*)?|\[[^\]]*\]|<[^>]*>|\*\w+\*|\^[^^]*\^|#\S+)(?= |$)")
_SEPARATOR = re.compile(
    r"(, ?(?:and )?|[;|] ?| (?:\+|&|/|and|plus|vs\.?|versus|with|then|on|onto|targeting|copying|enchanting) )",
    re.IGNORECASE,
)
_OPENER = r"what'?s?|how|does|do|is|are|can|will|would|if|when|i|my|a|an|happens?|works?|interacts?"
_TALK = re.compile(
    rf"{_OPENER}|{SIDE_WORDS}|the|to|it|get|gets|still|out|in|after|before"
    r"|and|or|with|on|onto|then|vs|plus|targeting|copying|enchanting"
    r"|big|stop|stops|affect|affects|beat|beats|kill|kills|under|die|dies|survive|survives",
    re.IGNORECASE,
)


class Mention(Struct, frozen=True):
    """One name in the text. With no `card`, the reader must be asked which of `suggestions` they meant."""

    text: str
    card: Card | None
    count: int = 1
    inferred: bool = False  # the text is a misspelling or a short form of the card's name, so say what was assumed
    suggestions: tuple[str, ...] = ()  # beside a card: legends that go by the same short name
    side: Side | None = None  # whose the text says that it is
    is_aside: bool = False  # words of a sentence that name no card, and needn't hold up the answer


def find_cards(text: str, source: CardSource) -> list[Mention]:
    """Every card that the text names, in order."""
    if len(text) > LONGEST_LIST:
        raise CardDataError(f"That list is longer than {LONGEST_LIST:,} characters. Paste only the cards that matter.")
    reader = _Reader(source)
    mentions: list[Mention] = []
    chat = _BRACKETED.search(text)
    for raw in text.splitlines():
        line = _BULLET.sub("", " ".join(raw.split()))
        if _BRACKETED.search(line):
            mentions += reader.bracketed(line)
        elif source.find(line) or not _HEADING.fullmatch(line):
            mentions += reader.unless_talk(line) if chat else reader.line(line)
    return mentions


class _Reader:
    def __init__(self, source: CardSource) -> None:
        self._source = source
        self._searches_left = _MOST_SEARCHES

    def line(self, line: str) -> list[Mention]:
        mentions, words = list(self._listed(line)), line.split()
        loose = [it.text for it in mentions if not it.card or re.fullmatch(SIDE_WORDS, fold(it.text))]
        if loose and len(words) <= _MOST_WORDS_IN_A_QUESTION:
            if re.fullmatch(_OPENER, fold(words[0])) or line.endswith("?"):
                mentions = self._in_a_sentence(words) or mentions
            elif any(map(_has_talk, loose)):
                talk = self._in_a_sentence(words)
                is_clear = any(it.card for it in talk) and all(it.is_aside or not _is_unknown(it) for it in talk)
                mentions = talk if is_clear else mentions
        owners = sides(line, [it.text for it in mentions])
        return [replace(it, side=side) for it, side in zip(mentions, owners, strict=True)]

    def _in_a_sentence(self, words: list[str]) -> list[Mention]:
        """Once a sentence has named two cards, its other words are likelier to be talk than a third."""
        mentions: list[Mention] = []
        for it in self._among_talk(words):
            names = [self._piece(word)[0] for word in it.text.split() if word[0].isupper()] if _is_unknown(it) else []
            if len(names) == 1 and not _is_unknown(names[0]) and not names[0].inferred:  # "an animated Mutavault"
                mentions += [names[0], Mention(" ".join(it.text.replace(names[0].text, "").split()), None)]
            else:
                mentions.append(it)
        if sum(not _may_be_talk(it) for it in mentions) > 1:
            mentions = [Mention(it.text, None, is_aside=True) if _may_be_talk(it) else it for it in mentions]
        return [it for it in mentions if it.text]

    def _listed(self, line: str) -> Iterator[Mention]:
        """Names have commas and "and" in them too, so the longest run of pieces that is a name wins."""
        parts = _SEPARATOR.split(line if self.exact(line) else _PRINTING.sub("", line))
        while parts:
            runs = range(min(len(parts), 2 * _MOST_PIECES_IN_A_NAME - 1), 1, -2)
            joined = ((length, self._joined(parts[:length])) for length in runs)
            length, mention = next((run for run in joined if run[1]), (1, None))
            yield from [mention] if mention else self._piece(parts[0].strip())
            parts = parts[length + 1 :]

    def bracketed(self, line: str) -> Iterator[Mention]:
        """The names in brackets, and any that are listed beside them with commas."""
        first, *rest = _BRACKETED.split(line)
        count = _counted(line)[0] if len(rest) == 2 and not _is_deck_line(first) else 1
        for place, part in enumerate([first, *rest]):
            if place % 2:
                yield self.mention(part.strip(), count)
            elif "," in part or _is_deck_line(part):
                yield from self.unless_talk(part.strip(", "))

    def unless_talk(self, text: str) -> list[Mention]:
        """Among bracketed names, other text is talk unless it is a deck line or nothing but exact names."""
        mentions = self.line(text)
        exact = all(mention.card and not mention.inferred for mention in mentions)
        return mentions if exact or _is_deck_line(text) else []

    def exact(self, text: str) -> Mention | None:
        for count, name in (1, text), _counted(text):
            if card := self._source.find(name):
                return Mention(name, card, count)
        return None

    def mention(self, name: str, count: int) -> Mention:
        card = self._source.find(name)
        near = self._suggest(name) if card is None or " " not in name else []
        legends = [other for other in near if "," in other and short_name(other) == fold(name)]
        if card:
            return Mention(name, card, count, suggestions=tuple(other for other in legends if other != card.name))
        meant = legends or _nearest(name, [other for other in near if _misspells(name, other)])
        meant = meant or [other for other in near if _misspells(name, short_name(other))]
        if not meant and len(near) == 1 and f" {fold(name)} " in f" {fold(near[0])} ":
            meant = near
        if len(meant) == 1:
            return Mention(name, self._source.find(meant[0]), count, inferred=True)
        return Mention(name, None, count, suggestions=tuple(meant or near))

    def _joined(self, parts: list[str]) -> Mention | None:
        text, pieces = "".join(parts), parts[::2]
        if not all(map(fold, pieces)):
            return None
        all_cards = all(map(self.exact, pieces))
        if mention := self.exact(text):
            # "Forest, Bear" is two cards if both exist, though there is a Forest Bear.
            name = mention.card.name.replace("//", "/") if mention.card else ""
            return mention if not all_cards or len(_SEPARATOR.split(name)) >= len(parts) else None
        if len(pieces) == 2 and not self.exact(pieces[1]):
            count, name = _counted(text)
            meant = [other for other in self._suggest(name) if _misspells(name, other) or _begins(name, other)]
            if len(meant) == 1:
                return Mention(name, self._source.find(meant[0]), count, inferred=True)
        return None

    def _piece(self, text: str) -> list[Mention]:
        if not fold(text):
            return []
        count, name = (1, text) if self._source.find(text) else _counted(text)
        mention = self.mention(name, count)
        words = text.split()
        if mention.card is None and len(words) <= _MOST_WORDS_IN_A_RUN:
            return self._run_together(words) or [mention]
        return [mention if name != text else _unless_short_for_a_legend(mention)]

    def _among_talk(self, words: list[str]) -> Iterator[Mention]:
        """The names in a question. Whatever isn't a name or a common word of such questions is asked about."""
        waiting: list[str] = []
        while words:
            length = next((end for end in range(len(words), 1, -1) if self.exact(" ".join(words[:end]))), 0)
            is_in_a_name = not length and fold(words[0]) and not _TALK.fullmatch(fold(words[0]))
            if is_in_a_name:
                waiting.append(words[0].rstrip("?,."))
            if not is_in_a_name or words[0].endswith(","):
                yield from self._piece(" ".join(waiting)) + self._piece(" ".join(words[:length]))
                waiting = []
            words = words[length or 1 :]
        yield from self._piece(" ".join(waiting))

    def _run_together(self, words: list[str]) -> list[Mention] | None:
        """Exact names with nothing between them, if they account for every word."""
        readings: dict[int, list[Mention]] = {len(words): []}
        for start in reversed(range(len(words))):
            for end in sorted(readings, reverse=True):
                if mention := self.exact(" ".join(words[start:end])):
                    readings[start] = [mention, *readings[end]]
                    break
        return readings.get(0)

    def _suggest(self, text: str) -> list[str]:
        self._searches_left -= 1
        return self._source.suggest(text, 6) if self._searches_left >= 0 else []


def _has_talk(text: str) -> bool:
    """Whether it has common words, and they aren't capitalized as those of a title would be."""
    first, *rest = text.split() or [""]
    talk = [word for word in (first.lower(), *rest) if _TALK.fullmatch(fold(word))]
    return bool(talk) and all(word.islower() for word in talk)


def _may_be_talk(mention: Mention) -> bool:
    """Many a short word is one slip from a card's name."""
    text, card = mention.text, mention.card
    is_slip = (
        card is not None and mention.inferred and len(text) <= _LONGEST_COMMON_WORD and _misspells(text, card.name)
    )
    return text == text.lower() and (is_slip or _is_unknown(mention))


def _is_unknown(mention: Mention) -> bool:
    """Neither a card nor what some legend is called for short."""
    return not mention.card and all(short_name(it) != fold(mention.text) for it in mention.suggestions)


def _counted(text: str) -> tuple[int, str]:
    match = _COUNT.fullmatch(text)
    if match is None:
        return 1, text
    return max(1, int(match["before"] or match["after"])), match["name"] or match["named"]


def _unless_short_for_a_legend(mention: Mention) -> Mention:
    """Typed with no count or brackets, a card's whole name is as likely to be short for a legend's."""
    if mention.card is None or not mention.suggestions:
        return mention
    return Mention(mention.text, None, mention.count, suggestions=(*mention.suggestions, mention.card.name))


def _is_deck_line(text: str) -> bool:
    return _counted(text.strip())[1] not in (text.strip(), "x", "×")


def _misspells(text: str, name: str) -> bool:
    typed = fold(text)
    return any(OSA.distance(typed, fold(part)) <= typos_allowed(typed) for part in (name, *name.split(" // ")))


def _nearest(text: str, names: list[str]) -> list[str]:
    slips = {name: min(OSA.distance(fold(text), fold(part)) for part in (name, *name.split(" // "))) for name in names}
    return [name for name in names if slips[name] == min(slips.values())]


def _begins(text: str, name: str) -> bool:
    return f"{fold(name)} ".startswith(f"{fold(text)} ")
