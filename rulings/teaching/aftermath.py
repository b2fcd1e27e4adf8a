"""What a step changed that isn't a characteristic: zones, tokens, status, counters, totals and turns."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rulings.boards.running import Run
from rulings.game.inspect import hand_size
from rulings.layers.printed import faces_of
from rulings.state.objects import player_name
from rulings.teaching.abilities import all_parts
from rulings.teaching.differences import agreeing
from rulings.teaching.english import counted, listed, quote
from rulings.teaching.names import Names
from rulings.teaching.results import News, Remark, news
from rulings.teaching.words import gained_types, type_phrase, zone_words

_WHY_IT_LEAVES_THE_STACK = Remark("A countered spell goes to the graveyard without resolving.", ("701.6a",))
_WHY_IT_STANDS = Remark("It changes the rules or replaces events, and no characteristic.", ("611.2c",))
_BY_THE_CARDS = ("cast", "resolve", "activate", "trigger", "effect")  # Other steps say themselves what they change.


def statuses(run: Run, at: int) -> Iterator[News]:
    """Being tapped and counters, on permanents other than the one that the step uses."""
    step, view, before = run.results[at].step, run.view(at), run.before(at).state.objects
    alike: dict[tuple[tuple[str, str], ...], list[int]] = defaultdict(list)
    for thing in map(view.object, view.in_zone("battlefield") if step.verb in _BY_THE_CARDS else ()):
        if was := before.get(thing.id):
            is_turned = thing.tapped != was.tapped and thing.label != step.value
            deeds = [("becomes", "tapped" if thing.tapped else "untapped")] * is_turned
            for kind in dict.fromkeys(it.kind for it in (*was.counters, *thing.counters)):
                if more := thing.count(kind) - was.count(kind):
                    deeds.append(("gets" if more > 0 else "loses", counted(abs(more), f"{kind} counter")))
            alike[tuple(deeds)].append(thing.id)
    for done, ids in alike.items():
        if done:
            rest = listed(f"{agreeing(verb, len(ids) > 1)} {what}" for verb, what in done)
            yield news((), Names(view).group(ids), rest)


def lasting(run: Run, at: int) -> Iterator[News]:
    """What a resolution has left for later."""
    now, before = run.view(at).state, run.before(at).state
    if run.results[at].step.verb not in _BY_THE_CARDS:
        return
    for player, count in (Counter(now.extra_turns) - Counter(before.extra_turns)).items():
        yield news((), player_name(player), f"will take {counted(count, 'extra turn')}")
    if (combats := now.extra_combats - before.extra_combats) > 0:
        yield news((), "this turn", f"will have {counted(combats, 'additional combat phase')}")
    for one, earlier in zip(now.players, before.players, strict=True):
        for period, count in (Counter(one.skips) - Counter(earlier.skips)).items():
            yield news((), player_name(one.name), f"will skip {counted(count, period)}")
    known = {id(it.origin) for it in before.standing}  # What is left of a used shield keeps its origin.
    for text in dict.fromkeys(it.origin.held.ability.text for it in now.standing if id(it.origin) not in known):
        yield news((), "this is now in effect:", quote(text), _WHY_IT_STANDS)


def moves(run: Run, at: int) -> Iterator[News]:
    """Whatever changed zones, other than the card that the step itself is about."""
    view, before = run.view(at), run.before(at)
    moved: dict[tuple[str, str], list[int]] = defaultdict(list)
    for label, old in before.state.labels.items():
        now = view.state.objects.get(view.state.labels.get(label, 0))
        was = before.state.objects.get(old)
        if was and was.label == label != run.results[at].step.value and (now is None or now.zone != was.zone):
            moved[was.zone, now.zone if now else ""].append(old)
    for (source, destination), ids in moved.items():
        start, end = zone_words(source), zone_words(destination)
        many = len(ids) > 1
        rest = f"{agreeing('goes', many)} from {start} to {end}" if destination else f"{agreeing('is', many)} gone"
        if (source, destination) == ("stack", "graveyard"):
            yield news((), Names(before).group(ids), f"{agreeing('is', many)} countered", _WHY_IT_LEAVES_THE_STACK)
        else:
            why = _why_swept_up(run, at, ids) if source == "battlefield" else None
            yield news((), Names(before).group(ids), rest, why, leads=why is not None)


def _why_swept_up(run: Run, at: int, ids: list[int]) -> Remark | None:
    """For permanents that a spell removed without aiming at them, while an effect gave them another type."""
    result, before = run.results[at], run.before(at)
    card = run.cards.find(result.step.value) if result.step.verb == "cast" else None
    if card is None or result.step.targets or not result.outcome:
        return None
    parts = all_parts(faces_of(card)[0].normal)
    by_the_rules = {note.object for note in result.outcome.notes if note.before}
    for each in (it for it in ids if it not in by_the_rules):
        if gained := gained_types(before, each, parts):
            was = f"{Names(before).phrase(each)} was {type_phrase(gained, False)}"
            return Remark(f"A spell sees things as the layers leave them, and {was}.", ("613.1",))
    return None


def tokens(run: Run, at: int) -> Iterator[News]:
    view, before = run.view(at), run.before(at)
    new = (it for it in view.state.objects.values() if it.token and it.label not in before.state.labels)
    made = Counter((it.controller, (view.of(it.id).name or "nameless").removesuffix(" Token")) for it in new)
    for (player, name), count in made.items():
        if count > 1 or run.results[at].step.verb != "token":
            yield news((), player_name(player), f"gets {counted(count, f'{name} token')}")


def totals(run: Run, at: int) -> Iterator[News]:
    now, before = run.view(at).state, run.before(at).state
    if run.results[at].step.verb in ("set", "put", "move"):
        return
    for player, earlier in zip(now.players, before.players, strict=True):
        held, holds = hand_size(before, player.name), hand_size(now, player.name)
        deeds = [f"goes from {earlier.life} to {player.life} life"] * (player.life != earlier.life)
        deeds += [f"now holds {counted(holds, 'card')}"] * (player.hand != earlier.hand and holds != held)
        poison = player.poison - earlier.poison
        deeds += [f"gets {counted(poison, 'poison counter')}"] * (poison > 0)
        deeds += ["loses the game"] * (player.lost and not earlier.lost)
        if deeds:
            yield news((), player_name(player.name), listed(deeds))
