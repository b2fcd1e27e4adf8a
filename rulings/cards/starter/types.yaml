# Type changes (layer 4).

- name: Blood Moon
  mana_cost: "{2}{R}"
  type_line: Enchantment
  oracle_text: |-
    Nonbasic lands are Mountains.

- name: Magus of the Moon
  mana_cost: "{2}{R}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    Nonbasic lands are Mountains.
  power: "2"
  toughness: "2"

- name: Harbinger of the Seas
  mana_cost: "{1}{U}{U}"
  type_line: Creature — Merfolk Wizard
  oracle_text: |-
    Nonbasic lands are Islands.
  power: "2"
  toughness: "2"

- name: Spreading Seas
  mana_cost: "{1}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant land
    When this Aura enters, draw a card.
    Enchanted land is an Island.

- name: Evil Presence
  mana_cost: "{B}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant land
    Enchanted land is a Swamp.

- name: Conversion
  mana_cost: "{2}{W}{W}"
  type_line: Enchantment
  oracle_text: |-
    At the beginning of your upkeep, sacrifice this enchantment unless you pay {W}{W}.
    All Mountains are Plains.

- name: Prismatic Omen
  mana_cost: "{1}{G}"
  type_line: Enchantment
  oracle_text: |-
    Lands you control are every basic land type in addition to their other types.

- name: Dryad of the Ilysian Grove
  mana_cost: "{2}{G}"
  type_line: Enchantment Creature — Nymph Dryad
  oracle_text: |-
    You may play an additional land on each of your turns.
    Lands you control are every basic land type in addition to their other types.
  power: "2"
  toughness: "4"

- name: Conspiracy
  mana_cost: "{3}{B}{B}"
  type_line: Enchantment
  oracle_text: |-
    As this enchantment enters, choose a creature type.
    Creatures you control are the chosen type. The same is true for creature spells you control and creature cards you own that aren't on the battlefield.

- name: Arcane Adaptation
  mana_cost: "{2}{U}"
  type_line: Enchantment
  oracle_text: |-
    As this enchantment enters, choose a creature type.
    Creatures you control are the chosen type in addition to their other types. The same is true for creature spells you control and creature cards you own that aren't on the battlefield.

- name: Xenograft
  mana_cost: "{4}{U}"
  type_line: Enchantment
  oracle_text: |-
    As this enchantment enters, choose a creature type.
    Each creature you control is the chosen type in addition to its other types.

- name: Imagecrafter
  mana_cost: "{U}"
  type_line: Creature — Human Wizard
  oracle_text: |-
    {T}: Choose a creature type other than Wall. Target creature becomes that type until end of turn.
  power: "1"
  toughness: "1"

- name: Leyline of Singularity
  mana_cost: "{2}{U}{U}"
  type_line: Enchantment
  oracle_text: |-
    If this card is in your opening hand, you may begin the game with it on the battlefield.
    All nonland permanents are legendary.

- name: Enchanted Evening
  mana_cost: "{3}{W/U}{W/U}"
  type_line: Enchantment
  oracle_text: |-
    All permanents are enchantments in addition to their other types.

- name: Mycosynth Lattice
  mana_cost: "{6}"
  type_line: Artifact
  oracle_text: |-
    All permanents are artifacts in addition to their other types.
    All cards that aren't on the battlefield, spells, and permanents are colorless.
    Players may spend mana as though it were mana of any color.

- name: Liquimetal Coating
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    {T}: Target permanent becomes an artifact in addition to its other types until end of turn.

- name: Opalescence
  mana_cost: "{2}{W}{W}"
  type_line: Enchantment
  oracle_text: |-
    Each other non-Aura enchantment is a creature in addition to its other types and has base power and base toughness each equal to its mana value.

- name: March of the Machines
  mana_cost: "{3}{U}"
  type_line: Enchantment
  oracle_text: |-
    Each noncreature artifact is an artifact creature with power and toughness each equal to its mana value.

- name: Titania's Song
  mana_cost: "{3}{G}"
  type_line: Enchantment
  oracle_text: |-
    Each noncreature artifact loses all abilities and becomes an artifact creature with power and toughness each equal to its mana value. If this enchantment leaves the battlefield, this effect continues until end of turn.

- name: Kormus Bell
  mana_cost: "{4}"
  type_line: Artifact
  oracle_text: |-
    All Swamps are 1/1 black creatures that are still lands.

- name: Living Plane
  mana_cost: "{2}{G}{G}"
  type_line: World Enchantment
  oracle_text: |-
    All lands are 1/1 creatures that are still lands.

- name: Nature's Revolt
  mana_cost: "{3}{G}{G}"
  type_line: Enchantment
  oracle_text: |-
    All lands are 2/2 creatures that are still lands.

- name: Life and Limb
  mana_cost: "{3}{G}"
  type_line: Enchantment
  oracle_text: |-
    All Forests and all Saprolings are 1/1 green Saproling creatures and Forest lands in addition to their other types.

- name: Dralnu's Crusade
  mana_cost: "{1}{B}{R}"
  type_line: Enchantment
  oracle_text: |-
    All Goblins get +1/+1.
    All Goblins are black and are Zombies in addition to their other creature types.

- name: Bello, Bard of the Brambles
  mana_cost: "{1}{R}{G}"
  type_line: Legendary Creature — Raccoon Bard
  oracle_text: |-
    During your turn, each non-Equipment artifact and non-Aura enchantment you control with mana value 4 or greater is a 4/4 Elemental creature in addition to its other types and has indestructible, haste, and "Whenever this creature deals combat damage to a player, draw a card."
  power: "3"
  toughness: "3"

- name: Song of the Dryads
  mana_cost: "{2}{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant permanent
    Enchanted permanent is a colorless Forest land.

- name: Imprisoned in the Moon
  mana_cost: "{2}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature, land, or planeswalker
    Enchanted permanent is a colorless land with "{T}: Add {C}" and loses all other card types and abilities.

- name: Heliod, Sun-Crowned
  mana_cost: "{2}{W}"
  type_line: Legendary Enchantment Creature — God
  oracle_text: |-
    Indestructible
    As long as your devotion to white is less than five, Heliod isn't a creature.
    Whenever you gain life, put a +1/+1 counter on target creature or enchantment you control.
    {1}{W}: Another target creature gains lifelink until end of turn.
  power: "5"
  toughness: "5"
