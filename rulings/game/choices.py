"""Choices of words, objects and branches made while instructions are followed (608.2d)."""

from collections.abc import Sequence

from rulings.game.asking import DECLINE
from rulings.game.nodes import mentions, within
from rulings.game.presuming import named_or_first, presume_first
from rulings.game.resolution import Resolution, perform
from rulings.game.steps import Option
from rulings.layers.links import record_name
from rulings.oracle.ast.amounts import ChosenNumber
from rulings.oracle.ast.base import Chosen, Node, WordKind
from rulings.oracle.ast.changes import AddAbilities, SetSize
from rulings.oracle.ast.instructions import Choose, ChooseObjects, Instructions, NoteAmount, OneOf, Remember
from rulings.oracle.ast.selectors import ChosenPlayer, Linked, Pick, Remembered
from rulings.oracle.words import COLORS, words_of
from rulings.state.objects import Choice

_READ_AS: dict[WordKind, Node] = {"player": ChosenPlayer(), "number": ChosenNumber()}


def word_options(kind: WordKind, words: Sequence[str] = ()) -> dict[str, Option]:
    """A colour is kept as its letter, and named by its word."""
    spoken = {word: COLORS.get(word, word) if kind == "color" else word for word in words or words_of(kind)}
    return {word: Option(text, text[:1].upper() + text[1:]) for word, text in spoken.items()}


def choose_word(
    run: Resolution, prompt: str, kinds: Sequence[WordKind], among: Sequence[str] = (), excluding: Sequence[str] = ()
) -> str:
    options = {w: option for kind in kinds for w, option in word_options(kind, among).items() if w not in excluding}
    return run.table.ask.word(prompt, options)


def choose_player(run: Resolution, prompt: str, names: Sequence[str], default: Sequence[str] | None = None) -> str:
    """A name may be in any letter case, unless it is then an object's label."""
    table, by_word = run.table, {name.casefold(): name for name in names}
    taken = table.ask.take(
        "choose", lambda entry: None if entry in table.state.labels else by_word.get(entry.casefold()), 1
    )
    return table.ask.settle("choose", prompt, {name: table.option(name) for name in names}, taken, default=default)[0]


def read_number(entry: str) -> str | None:
    return entry if entry.isascii() and entry.isdigit() and len(entry) < 8 else None


def _answer(choose: Choose, run: Resolution) -> str:
    table = run.table
    prompt = f"{run.name}: choose {'an' if choose.kind[0] in 'aeiou' else 'a'} {choose.kind}."
    if choose.kind == "player":
        opponents = "opponent" in choose.options or "you" in choose.excluding
        players = [name for name in table.players if not (opponents and name == run.controller)]
        return choose_player(run, prompt, players or table.players)
    if choose.kind == "number" and not choose.options:
        given = any(map(read_number, table.ask.unused("choose")))
        usual = None if given or choose.usual is None else str(run.amount(choose.usual))
        return table.ask.free(prompt, "number", read_number, usual)
    if choose.kind == "card name" and not choose.options:
        return table.ask.free(prompt, "card name", lambda entry: _card_name(run, entry))
    if choose.kind == "keyword" or choose.guessed:
        return _word_or_first(choose, run, prompt)
    return choose_word(run, prompt, (choose.kind,), choose.options, choose.excluding)


def _word_or_first(choose: Choose, run: Resolution, prompt: str) -> str:
    """For choices that a saved board may lack: the first that is left is taken, and flagged."""
    barred = (*choose.excluding, *(each.value for each in run.bindings.choices if each.kind == choose.kind))
    every = word_options(choose.kind, choose.options)
    options = {word: option for word, option in every.items() if word not in barred} or every
    return named_or_first(run.table, run.source, prompt, options)


def _card_name(run: Resolution, entry: str) -> str | None:
    """712.19: the name of one face."""
    if card := run.table.cards.find(entry):
        return next((face.name for face in card.faces if face.name.casefold() == entry.casefold()), card.faces[0].name)
    ref = run.table.look_up(entry)
    return run.table.values(ref).name if isinstance(ref, int) else None


def _answers(choose: Choose, run: Resolution) -> list[str]:
    if not choose.several:
        return [_answer(choose, run)]
    ask, options = run.table.ask, word_options(choose.kind, choose.options)
    by_word = {option.value.casefold(): word for word, option in options.items()}
    taken = ask.take("choose", lambda entry: by_word.get(entry.casefold()), None)
    return ask.settle("choose", f"{run.name}: choose one or more of these ({choose.kind}).", options, taken, most=None)


@perform.register
def _choose(choose: Choose, run: Resolution) -> bool:
    link = run.origin.held.timestamp
    made = tuple(Choice(choose.kind, answer, link) for answer in _answers(choose, run))
    others = tuple(c for c in run.bindings.choices if c.kind != choose.kind or run.replacing is not None)
    run.set(choices=others + made)
    if run.replacing is not None:
        run.table.change(run.replacing, choices=run.table[run.replacing].choices + made)
    elif _read_elsewhere(run, _READ_AS.get(choose.kind, Chosen(choose.kind))):
        kept = tuple(c for c in run.table[run.source].choices if (c.kind, c.link) != (choose.kind, link))
        run.table.change(run.source, choices=kept + made)
    return True


def _read_elsewhere(run: Resolution, words: Node) -> bool:
    """607.2d: whether a linked ability will want this choice."""
    return run.table.is_permanent(run.source) and any(
        held != run.origin.held and mentions(held.ability.parts, words) and not mentions(held.ability.parts, Choose)
        for held in run.table.values(run.source).abilities
    )


@perform.register
def _choose_objects(instruction: ChooseObjects, run: Resolution) -> bool:
    refs = run.refs(instruction.objects, field=run.original_field)
    run.bind("result", refs)
    if instruction.how:
        run.did_to(instruction.how, refs)
    if run.replacing is not None or _read_elsewhere(run, Linked("chosen")):
        run.table.link(run.replacing or run.source, record_name("chosen", run.origin.held), run.present(refs))
    return bool(refs)


@perform.register
def _one_of(instruction: OneOf, run: Resolution) -> bool | None:
    ask = run.table.ask
    options = {at: Option(word, word[:1].upper() + word[1:]) for at, (word, _) in enumerate(instruction.branches)}
    names = {
        alias: at for at, (_, branch) in reversed(list(enumerate(instruction.branches))) for alias in _aliases(branch)
    }
    names |= {option.value.casefold(): at for at, option in options.items()}
    names |= {DECLINE: len(options) - 1} if instruction.usual else {}
    taken = ask.take("choose", lambda entry: names.get(entry.casefold()), 1)
    default = _suited(run, instruction)[:1] or ([0] if run.paying or instruction.usual else None)
    if instruction.guessed and not taken and not default:
        default = [presume_first(run.table, run.source, options)]
    prompt = f"{run.name}: choose how to follow “{run.origin.held.ability.text.rstrip('.')}”."
    chosen = ask.settle("choose", prompt, options, taken, default=default)[0]
    run.follow(instruction.branches[chosen][1])
    return None


def _suited(run: Resolution, instruction: OneOf) -> list[int]:
    """The branches with a pick that could use an object that the step names."""
    ask = run.table.ask
    named = {run.table.look_up(entry) for entry in (*ask.unused("paying"), *ask.unused("choose"))}
    return [
        at
        for at, (_, branch) in enumerate(instruction.branches)
        for pick in within(branch, Pick)
        if named and not mentions(pick.among, Pick) and not named.isdisjoint(run.scope.objects(pick.among))
    ]


def _aliases(branch: Instructions) -> list[str]:
    """A branch can also be picked by the size or a keyword that it gives."""
    sizes = [f"{size.power}/{size.toughness}" for size in within(branch, SetSize)]
    granted = [getattr(ability, "text", "") for grant in within(branch, AddAbilities) for ability in grant.abilities]
    return [*sizes, *(text.casefold() for text in granted)]


@perform.register
def _remember(instruction: Remember, run: Resolution) -> None:
    run.keep(Remembered(instruction.slot), run.refs(instruction.objects, field=run.original_field))


@perform.register
def _note_amount(instruction: NoteAmount, run: Resolution) -> None:
    run.set(that_much=run.scope.amount(instruction.amount), measured=True)
