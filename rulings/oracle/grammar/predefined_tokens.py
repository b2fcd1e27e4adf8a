"""The tokens that the rules define (111.10)."""

from rulings.cards.records import Face

_SPEND = "{T}, Sacrifice this token:"
_SORCERY = "Activate only as a sorcery."
_STONE = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
_ARTIFACTS = {
    "Treasure": f"{_SPEND} Add one mana of any color.",
    "Food": f"{{2}}, {_SPEND} You gain 3 life.",
    "Gold": "Sacrifice this token: Add one mana of any color.",
    "Clue": "{2}, Sacrifice this token: Draw a card.",
    "Blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
    "Powerstone": _STONE,
    "Incubator": "{2}: Transform this token.",
    "Map": f"{{1}}, {_SPEND} Target creature you control explores. {_SORCERY}",
    "Junk": f"{_SPEND} Exile the top card of your library. You may play that card this turn. {_SORCERY}",
    "Lander": f"{{2}}, {_SPEND} Search your library for a basic land card, put it onto the battlefield tapped, then "
    "shuffle.",
    "Mutagen": f"{{1}}, {_SPEND} Put a +1/+1 counter on target creature. {_SORCERY}",
    "Vibranium": f"Indestructible\n{_STONE}",
}
_ROLES = {
    "Cursed": "has base power and toughness 1/1.",
    "Monster": "gets +1/+1 and has trample.",
    "Royal": "gets +1/+1 and has ward {1}.",
    "Sorcerer": 'gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    "Virtuous": "gets +1/+1 for each enchantment you control.",
    "Wicked": "gets +1/+1.\nWhen this token is put into a graveyard from the battlefield, each opponent loses 1 life.",
    "Young Hero": 'has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."',
}


def creature_token(subtypes: str, colors: str, size: int, name: str = "") -> tuple[Face]:
    name = name or f"{subtypes} Token"
    return (Face(name, "", f"Creature — {subtypes}", "", str(size), str(size), color_indicator=colors),)


PREDEFINED: dict[str, tuple[Face, ...]] = {
    **{name: (Face(f"{name} Token", "", f"Artifact — {name}", text),) for name, text in _ARTIFACTS.items()},
    **{
        f"{name} Role": (Face(name, "", "Enchantment — Aura Role", f"Enchant creature\nEnchanted creature {text}"),)
        for name, text in _ROLES.items()
    },
    "Shard": (Face("Shard Token", "", "Enchantment — Shard", "{2}, Sacrifice this token: Scry 1, then draw a card."),),
    "Walker": creature_token("Zombie", "B", 2, "Walker"),
}
PREDEFINED["Incubator"] += (Face("Phyrexian Token", "", "Artifact Creature — Phyrexian", "", "0", "0"),)
