"""The game's closed vocabularies: colours, types (205) and keyword counters."""

from rulings.oracle.ast.base import WordKind


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())


COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
COLOR_LETTERS = {word: letter for letter, word in COLORS.items()}
SUPERTYPES = _words("Basic Legendary Ongoing Snow World")
CARD_TYPES = _words("""
    Kindred Enchantment Artifact Land Creature Planeswalker Battle Instant Sorcery
    Conspiracy Dungeon Phenomenon Plane Scheme Vanguard
""")
PERMANENT_TYPES = _words("Artifact Battle Creature Enchantment Land Planeswalker")
BASIC_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
LAND_TYPES = _words("""
    Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town Urza's
""")
ARTIFACT_TYPES = _words("""
    Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity Junk
    Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium
""")
ENCHANTMENT_TYPES = _words("""
    Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine
""")
SPELL_TYPES = _words("Adventure Arcane Lesson Omen Trap")
BATTLE_TYPES = _words("Siege")
PLANESWALKER_TYPES = _words("""
    Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti Davriel Dellian
    Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli Jace Jared Jaya
    Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko Nissa Nixilis
    Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt
    Tyvar Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel
""")
CREATURE_TYPES = _words("""
    Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin Assembly-Worker
    Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder
    Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg C'tan Camarid Camel Capybara Caribou Carrier Cat Centaur
    Child Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile Custodes Cyberman Cyclops
    Dalek Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix
    Drone Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant Elf Elk Employee Eternal Eye Faerie
    Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome
    Goat Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero
    Hippo Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling
    Inquisitor Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Lamia
    Lammasu Leech Lemur Leviathan Lhurgoyf Licid Lizard Llama Lobster Manticore Masticore Mercenary Merfolk
    Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic
    Nautilus Necron Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg
    Otter Ouphe Ox Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot
    Pincher Pirate Plant Platypus Porcupine Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat
    Rebel Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling Satyr Scarecrow Scientist
    Scion Scorpion Scout Sculpture Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark Sheep Shi'ar Siren
    Skeleton Skrull Skunk Slith Sliver Sloth Slug Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper
    Sphinx Spider Spike Spirit Splinter Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle
    Tetravite Thalakos Thopter Thrull Tiefling Time_Lord Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid
    Unicorn Utrom Vampire Varmint Vedalken Villain Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale
    Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera
""")
KEYWORD_COUNTERS = _words("""
    flying first_strike double_strike deathtouch decayed exalted haste hexproof indestructible lifelink menace reach
    shadow trample vigilance
""")  # 122.1b

_SUBTYPES = {
    "creature": CREATURE_TYPES,
    "land": LAND_TYPES,
    "artifact": ARTIFACT_TYPES,
    "enchantment": ENCHANTMENT_TYPES,
    "spell": SPELL_TYPES,
    "planeswalker": PLANESWALKER_TYPES,
    "battle": BATTLE_TYPES,
}
_SUBTYPE_KINDS = {word: kind for kind, words in _SUBTYPES.items() for word in words}
_BY_KIND: dict[WordKind, tuple[str, ...]] = {
    "color": tuple(COLORS),
    "creature type": CREATURE_TYPES,
    "land type": LAND_TYPES,
    "basic land type": tuple(BASIC_LAND_TYPES),
    "nonbasic land type": tuple(word for word in LAND_TYPES if word not in BASIC_LAND_TYPES),
    "artifact type": ARTIFACT_TYPES,
    "enchantment type": ENCHANTMENT_TYPES,
    "card type": CARD_TYPES,
    "supertype": SUPERTYPES,
    "subtype": tuple(_SUBTYPE_KINDS),
}


def words_of(kind: WordKind) -> tuple[str, ...]:
    """Every word of a kind, colours as letters. Empty for the open kinds, such as card names."""
    return _BY_KIND.get(kind, ())


def subtype_kind(word: str) -> str | None:
    """Which set of subtypes a word belongs to (205.3g-q)."""
    return _SUBTYPE_KINDS.get(word)


def split_type_line(text: str) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    """Supertypes, card types and subtypes. A typed hyphen serves as the dash."""
    left, _, right = text.replace("’", "'").replace(" - ", " — ").replace("–", "—").partition("—")
    words = ["Kindred" if word == "Tribal" else word for word in left.title().split()]
    supertypes = tuple(word for word in words if word in SUPERTYPES)
    types = tuple(word for word in words if word in CARD_TYPES)
    return supertypes, types, _words(right.replace("Time Lord", "Time_Lord"))
