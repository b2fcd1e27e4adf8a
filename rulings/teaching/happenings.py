"""What a board shows besides its layers: costs, triggers, damage, mana, and what went where."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from rulings.boards.running import Run
from rulings.game.inspect import could_produce, labelled
from rulings.game.restrictions import forbids
from rulings.game.steps import Note
from rulings.game.table import Table
from rulings.layers.printed import faces_of
from rulings.layers.view import View
from rulings.oracle.ast.abilities import Activated, CastingWay, SpellText, Triggered
from rulings.oracle.ast.instructions import AddMana, PayMana
from rulings.oracle.mana import symbols
from rulings.oracle.trees import contains
from rulings.teaching.abilities import counters_a_spell, replaces_its_entering, triggers_on_entering
from rulings.teaching.aftermath import lasting, moves, statuses, tokens, totals
from rulings.teaching.differences import agreeing
from rulings.teaching.english import listed, number_word, possessive, sentence
from rulings.teaching.interference import interference
from rulings.teaching.names import Names
from rulings.teaching.prohibitions import prohibition_news
from rulings.teaching.results import News, Remark, news

_MOST_STEPS_BACK = 10
_MOST_SOURCES_OF_MANA = 8

_ESCAPES = {"702.12b": "not destroyed", "702.16e": "dealt no damage", "122.1c": "unharmed"}
_WHY_IT_COSTS = Remark("Increases and reductions change what is paid, not the mana cost or mana value.", ("601.2f",))
_WHY_IT_IS_FREE = Remark("That is an alternative cost: its mana cost and mana value stay the same.", ("118.9",))
_WHY_IT_TRIGGERS = Remark("Abilities are checked just after the event, with every effect applied.", ("603.2", "603.10"))
_WHY_IT_SURVIVES = Remark("Damage is compared with toughness only when state-based actions are checked.", ("704.5g",))
_WHY_IT_ENTERS_PLAINLY = Remark("It enters as it will be with the effects that already exist applied.", ("614.12",))
_WHY_IT_RESOLVES = Remark("A spell that can't be countered can still be targeted, but “can't” wins.", ("101.2",))
_WHY_IT_STAYS = Remark("Only a Saga with chapter abilities is sacrificed for its lore counters.", ("714.4",))
_WHY_IT_PRODUCES = Remark("That is every type of mana that its abilities would add if they resolved now.", ("106.7",))


def beside_the_layers(run: Run, index: int | None) -> list[News]:
    """What the latest step did that is worth saying however busy the layers are."""
    last = len(run.through(index)) - 1
    if last < 0:
        return []
    kinds = (interference, _uncountered, _costs, _escapes, _wounds, _quiet_entries, _silent_sagas)
    swept = (it for it in moves(run, last) if it.leads)
    return [*swept, *(it for kind in kinds for it in kind(run, last)), *prohibition_news(run.view(index))]


def instead_of_layers(run: Run, index: int | None) -> list[News]:
    """For a table that no effect changes: the news of the latest step that had any."""
    last = len(run.through(index)) - 1
    if last >= 0 and (latest := _of_table(run, last)):
        return latest
    for at in reversed(range(max(0, last - _MOST_STEPS_BACK), last)):
        if earlier := _of_step(run, at):
            first = earlier[0].verdict
            dated = replace(first, sentence=f"Event {at + 1}: {first.sentence}")
            return [replace(earlier[0], verdict=dated), *earlier[1:]]
    return []


def _of_table(run: Run, last: int) -> list[News]:
    barred = list(prohibition_news(run.view(last)))
    return [*_uncountered(run, last), *barred, *_of_step(run, last), *(() if barred else _mana(run.view(last)))]


def _of_step(run: Run, at: int) -> list[News]:
    altered = list(interference(run, at))
    told = {each for it in altered for each in it.verdict.objects}
    kinds = (_costs, _escapes, moves, tokens, _wounds, totals, statuses, lasting, _triggers)
    return [*altered, *(it for kind in kinds for it in kind(run, at) if told.isdisjoint(it.verdict.objects))]


def _escapes(run: Run, at: int) -> Iterator[News]:
    """Permanents that came through what should have harmed them."""
    outcome, view = run.results[at].outcome, run.view(at)
    spared: dict[str, list[Note]] = defaultdict(list)
    for note in outcome.notes if outcome else ():
        if note.rule in _ESCAPES and note.object in view.state.objects:
            spared[note.rule].append(note)
    for rule, notes in spared.items():
        ids = tuple(dict.fromkeys(note.object or 0 for note in notes))
        rest = f"{agreeing('is', len(ids) > 1)} {_ESCAPES[rule]}"
        yield news(ids, Names(view).group(ids), rest, Remark(sentence(notes[0].text), (rule,)), leads=True)


def _costs(run: Run, at: int) -> Iterator[News]:
    """A spell that cost something other than its mana cost, or that was taxed though cast for an alternative cost."""
    step, view, before = run.results[at].step, run.view(at), run.before(at)
    if step.verb != "cast" or step.face_down or step.x:
        return
    things = map(view.object, sorted({*view.state.objects, *view.state.last_known}))
    spells = [(it.id, it.casting) for it in things if it.zone == "stack" and it.casting and it.casting.cast_from]
    for nth, (spell, casting) in enumerate(it for it in spells if not before.knows(it[0])):
        values, paid = view.of(spell), casting.total_cost
        name, printed, is_free = values.name or "the spell", values.mana_cost, "free" in casting.ways
        ways = tuple(it for _, it in values.parts(CastingWay) if it.way in casting.ways)
        if is_free and paid in ("", "{0}"):
            yield news((), name, "is cast without paying its mana cost", _WHY_IT_IS_FREE)
        elif casting.ways:
            if paid and (is_free or any(it.alternative for it in ways)) and not contains(ways, PayMana):
                yield news((), name, f"still costs {paid}", _WHY_IT_COSTS, leads=True)
        elif nth == 0 and printed and "X" not in printed and sorted(symbols(paid or "{0}")) != sorted(symbols(printed)):
            # A later spell was cast by an effect, which may have set a price of its own.
            yield news((), name, f"costs {paid or '{0}'} to cast instead of {printed}", _WHY_IT_COSTS)


def _wounds(run: Run, at: int) -> Iterator[News]:
    view, before = run.view(at), run.before(at).state.objects
    hurt: dict[int, list[int]] = defaultdict(list)
    for thing in view.state.objects.values():
        if thing.id in before and thing.damage > before[thing.id].damage:
            hurt[thing.damage].append(thing.id)
    for damage, ids in hurt.items():
        rest = f"{agreeing('survives', len(ids) > 1)} with {damage} damage"
        yield news(tuple(ids), Names(view).group(ids), rest, _WHY_IT_SURVIVES)


def _quiet_entries(run: Run, at: int) -> Iterator[News]:
    """A permanent that arrived without the ability that would have acted on its arrival."""
    view, before = run.view(at), run.before(at)
    for new in (it for it in view.in_zone("battlefield") if not before.knows(it)):
        own, now, who = view.copiable(new).shown(view.object(new).flipped), view.of(new), Names(view).phrase(new)
        is_plain = replaces_its_entering(own) and not replaces_its_entering(now)
        is_quiet = triggers_on_entering(own) and not triggers_on_entering(now)
        if is_plain:
            rest = (
                "enters without its own “enters” effect applying"
                + ", and its “enters” ability doesn't trigger" * is_quiet
            )
            yield news((new,), who, rest, _WHY_IT_ENTERS_PLAINLY)
        elif is_quiet:
            yield news((new,), possessive(who, "“enters” ability"), "doesn't trigger", _WHY_IT_TRIGGERS)


def _uncountered(run: Run, last: int) -> Iterator[News]:
    """Spells that a counterspell was lately aimed at in vain. They have usually resolved since."""
    for at in range(max(0, last - 1), last + 1):
        step, view, before = run.results[at].step, run.view(at), run.before(at)
        card = run.cards.find(step.value) if step.verb == "cast" and not step.hold else None
        if card and any(counters_a_spell(part) for _, part in faces_of(card)[0].normal.parts(SpellText)):
            for spell in filter(None, (labelled(view.state, label) for label in step.targets)):
                if spell.zone == "stack" and forbids(Table(view.state, view), "be countered", spell.id):
                    yield news((), Names(before).phrase(spell.id), "isn't countered", _WHY_IT_RESOLVES, leads=True)


def _silent_sagas(run: Run, at: int) -> Iterator[News]:
    view = run.view(at)
    for each in (it for it in view.in_zone("battlefield") if view.of(it).is_a("Saga")):
        had, has = (
            any(part.chapters for _, part in it.parts(Triggered)) for it in (view.copiable(each).normal, view.of(each))
        )
        if had and not has:
            yield news((each,), Names(view).phrase(each), "isn't sacrificed", _WHY_IT_STAYS)


def _triggers(run: Run, at: int) -> Iterator[News]:
    view = run.view(at)
    for label, count in Counter(run.results[at].triggered).items():
        if view.knows(source := view.state.labels.get(label, 0)):
            who = Names(view).phrase(source)
            if count == 1:
                yield news((source,), possessive(who, "ability"), "triggers", _WHY_IT_TRIGGERS)
            else:
                yield news((source,), who, f"has {number_word(count)} triggers", _WHY_IT_TRIGGERS)


def _mana(view: View) -> Iterator[News]:
    """The permanents whose mana can't be read off the card."""
    sources = (it for it in reversed(view.in_zone("battlefield")) if _mana_text(view, it))
    for source, _ in zip(sources, range(_MOST_SOURCES_OF_MANA), strict=False):
        mana = [f"{{{letter}}}" for letter in could_produce(view, source)]
        if not mana or not all(symbol in _mana_text(view, source) for symbol in mana):
            rest = f"could produce {listed(mana, 'or') or 'no mana'}"
            yield news((source,), Names(view).phrase(source), rest, _WHY_IT_PRODUCES)


def _mana_text(view: View, object_id: int) -> str:
    return " ".join(held.ability.text for held, part in view.of(object_id).parts(Activated) if contains(part, AddMana))
