# Basic lands, dual lands and utility lands.

- name: Plains
  type_line: Basic Land — Plains

- name: Island
  type_line: Basic Land — Island

- name: Swamp
  type_line: Basic Land — Swamp

- name: Mountain
  type_line: Basic Land — Mountain

- name: Forest
  type_line: Basic Land — Forest

- name: Wastes
  type_line: Basic Land
  oracle_text: |-
    {T}: Add {C}.

- name: Snow-Covered Forest
  type_line: Basic Snow Land — Forest

- name: Tropical Island
  type_line: Land — Forest Island

- name: Tundra
  type_line: Land — Plains Island

- name: Badlands
  type_line: Land — Swamp Mountain

- name: Taiga
  type_line: Land — Mountain Forest

- name: Scrubland
  type_line: Land — Plains Swamp

- name: Dryad Arbor
  type_line: Land Creature — Forest Dryad
  color_indicator: [G]
  power: "1"
  toughness: "1"

- name: Darksteel Citadel
  type_line: Artifact Land
  oracle_text: |-
    Indestructible
    {T}: Add {C}.

- name: Seat of the Synod
  type_line: Artifact Land
  oracle_text: |-
    {T}: Add {U}.

- name: Azorius Guildgate
  type_line: Land — Gate
  oracle_text: |-
    This land enters tapped.
    {T}: Add {W} or {U}.

- name: Reliquary Tower
  type_line: Land
  oracle_text: |-
    You have no maximum hand size.
    {T}: Add {C}.

- name: Urborg, Tomb of Yawgmoth
  type_line: Legendary Land
  oracle_text: |-
    Each land is a Swamp in addition to its other land types.

- name: Yavimaya, Cradle of Growth
  type_line: Legendary Land
  oracle_text: |-
    Each land is a Forest in addition to its other land types.

- name: Mutavault
  type_line: Land
  oracle_text: |-
    {T}: Add {C}.
    {1}: This land becomes a 2/2 creature with all creature types until end of turn. It's still a land.

- name: Treetop Village
  type_line: Land
  oracle_text: |-
    This land enters tapped.
    {T}: Add {G}.
    {1}{G}: This land becomes a 3/3 green Ape creature with trample until end of turn. It's still a land.

- name: Faerie Conclave
  type_line: Land
  oracle_text: |-
    This land enters tapped.
    {T}: Add {U}.
    {1}{U}: This land becomes a 2/1 blue Faerie creature with flying until end of turn. It's still a land.

- name: Mishra's Factory
  type_line: Land
  oracle_text: |-
    {T}: Add {C}.
    {1}: This land becomes a 2/2 Assembly-Worker artifact creature until end of turn. It's still a land.
    {T}: Target Assembly-Worker creature gets +1/+1 until end of turn.

- name: Inkmoth Nexus
  type_line: Land
  oracle_text: |-
    {T}: Add {C}.
    {1}: This land becomes a 1/1 Phyrexian Blinkmoth artifact creature with flying and infect until end of turn. It's still a land.

- name: Celestial Colonnade
  type_line: Land
  oracle_text: |-
    This land enters tapped.
    {T}: Add {W} or {U}.
    {3}{W}{U}: Until end of turn, this land becomes a 4/4 white and blue Elemental creature with flying and vigilance. It's still a land.
