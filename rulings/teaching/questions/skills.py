"""What there is to be good at, and the misconceptions that each skill is tested against."""

from collections.abc import Sequence

from msgspec import Struct

from rulings.teaching.misconceptions import MISCONCEPTIONS, Misconception


class Skill(Struct, frozen=True):
    key: str
    title: str
    summary: str
    group: str
    layer: str
    lesson: str  # the slug of the bundled lesson to start with
    rules: tuple[str, ...]  # the beginnings of the rule numbers that are about it
    misconceptions: tuple[Misconception, ...]


def _skill(group: str, key: str, title: str, summary: str, layer: str, lesson: str, rules: str, against: str) -> Skill:
    misconceptions = tuple(MISCONCEPTIONS[each] for each in against.split())
    return Skill(key, title, summary, group, layer, lesson, tuple(rules.split()), misconceptions)


_LAYERS, _ORDER, _COPIES = "The layers", "Within a layer", "Copies and layer 1"
SKILLS = {
    skill.key: skill
    for skill in (
        _skill(
            _LAYERS, "layer-order", "The order of the layers", "Which layer an effect is in, and what comes first.",
            "", "the-order-of-the-layers", "613.1 613.5",
            "order-played set-erases-bonus switch-when-played base-is-a-definition color-with-abilities "
            "types-are-text abilities-are-text",
        ),
        _skill(
            _LAYERS, "control", "Control", "Who has it, and whose bonuses it gets.",
            "2", "layer-two-control", "613.1b", "control-unseen oldest-wins statics-win no-dependency",
        ),
        _skill(
            _LAYERS, "text", "Text changes", "A new word, and everything that follows from it.",
            "3", "layer-three-text", "613.1c 612", "text-unseen",
        ),
        _skill(
            _LAYERS, "types", "Types", "Gaining and replacing types, and the effects that notice.",
            "4", "layer-four-types", "613.1d 205 305.7", "types-unseen oldest-wins",
        ),
        _skill(
            _LAYERS, "colors", "Colors", "Changing colors, and the effects that notice.",
            "5", "layer-five-colors", "613.1e 105", "colors-unseen oldest-wins statics-win",
        ),
        _skill(
            _LAYERS, "abilities", "Abilities", "Gaining them, losing them, and what triggers.",
            "6", "layer-six-abilities", "613.1f 613.9 113.11",
            "loss-always-wins abilities-unseen enters-as-printed oldest-wins",
        ),
        _skill(
            _LAYERS, "defining", "Defining abilities", "Creatures with stars for a size, under other effects.",
            "7a", "stars-in-the-corner", "613.4a 604.3 613.3 208.2", "definition-wins types-unseen",
        ),
        _skill(
            _LAYERS, "sizes", "Setting and modifying", "Base sizes, bonuses and counters together.",
            "7b", "layer-seven-sizes", "613.4", "set-erases-bonus base-is-final",
        ),
        _skill(
            _LAYERS, "switching", "Switching", "Power and toughness change places, last of all.",
            "7d", "layer-seven-switches", "613.4d", "switch-when-played order-played",
        ),
        _skill(
            _ORDER, "timestamps", "Timestamps", "Two effects in one layer: which has the last word?",
            "", "two-effects-one-layer", "613.7", "attaching-keeps-timestamp statics-win oldest-wins",
        ),
        _skill(
            _ORDER, "dependency", "Dependency", "When an older effect waits for a newer one, and when it doesn't.",
            "", "urborg-and-blood-moon", "613.8",
            "no-loops no-dependency dependency-reversed overwriting-is-dependency building-on-is-dependency "
            "dependency-across-layers",
        ),
        _skill(
            _ORDER, "lost-abilities", "It lost its abilities", "Effects that carry on after their ability has gone.",
            "", "silencing-a-lord", "613.6", "loss-undoes-effect",
        ),
        _skill(
            _ORDER, "locked-in", "Resolved effects", "Which creatures a spell goes on affecting.",
            "", "already-resolved", "611.2", "late-arrivals",
        ),
        _skill(
            _COPIES, "copying", "What a copy gets", "Copiable values, and everything that stays behind.",
            "1a", "what-a-copy-gets", "707 613.2 613.1a",
            "copy-sees-everything copy-follows-original copy-reads-the-card enters-as-printed",
        ),
        _skill(
            _COPIES, "copy-exceptions", "Copies with exceptions", "“Except it's…”, and copies of those copies.",
            "1a", "glasspool-mimic-copied", "707.9", "exceptions-are-lost copy-sees-everything",
        ),
        _skill(
            _COPIES, "spell-copies", "Copies of spells", "What a copy on the stack has, and what it triggers.",
            "1a", "opt-and-young-pyromancer", "707.10",
            "spell-copies-are-cast copy-sees-everything copy-reads-the-card",
        ),
        _skill(
            _COPIES, "flip", "Flip cards", "Two halves, one status.",
            "1a", "how-flip-cards-work", "710 110.5", "copy-takes-status",
        ),
        _skill(
            _COPIES, "double-faced", "Double-faced cards", "Which face a copy gets, and what transforms.",
            "1a", "one-card-two-faces", "712 707.8 701.27 702.145", "copy-gets-front-face copy-follows-original",
        ),
        _skill(
            _COPIES, "face-down", "Face-down permanents", "Morphs, manifests, their copies, and turning them up.",
            "1b", "under-the-face-down-status", "708 702.37 701.40 613.2b",
            "copy-shows-through copy-reads-the-card copy-follows-original turning-over-forgets copy-takes-status "
            "morph-is-on-the-card turns-up-as-it-went-down",
        ),
        _skill(
            _COPIES, "mutate", "Mutate", "Piles of cards that are one creature.",
            "1a", "how-mutate-works", "730 702.140", "top-card-only merging-forgets copy-reads-the-card",
        ),
    )
}  # fmt: skip


def skill_of_rules(rules: Sequence[str]) -> Skill | None:
    """The skill that the first rule with a skill is about. Of two that claim it, the more specific."""
    for rule in rules:
        claims = [(start, skill) for skill in SKILLS.values() for start in skill.rules if _is_under(rule, start)]
        if claims:
            return max(claims, key=lambda claim: len(claim[0]))[1]
    return None


def _is_under(rule: str, start: str) -> bool:
    return rule.startswith(start) and not rule[len(start) :][:1].isdigit()
