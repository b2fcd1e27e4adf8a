# Double-faced cards (rule 712): nonmodal, modal and meld.

- name: Graveyard Trespasser // Graveyard Glutton
  layout: transform
  card_faces:
    - name: Graveyard Trespasser
      mana_cost: "{2}{B}"
      type_line: Creature — Human Werewolf
      oracle_text: |-
        Ward—Discard a card.
        Whenever this creature enters or attacks, exile up to one target card from a graveyard. If a creature card was exiled this way, each opponent loses 1 life and you gain 1 life.
        Daybound
      power: "3"
      toughness: "3"
    - name: Graveyard Glutton
      color_indicator: [B]
      type_line: Creature — Werewolf
      oracle_text: |-
        Ward—Discard a card.
        Whenever this creature enters or attacks, exile up to two target cards from graveyards. For each creature card exiled this way, each opponent loses 1 life and you gain 1 life.
        Nightbound
      power: "4"
      toughness: "4"

- name: Tavern Ruffian // Tavern Smasher
  layout: transform
  card_faces:
    - name: Tavern Ruffian
      mana_cost: "{3}{R}"
      type_line: Creature — Human Warrior Werewolf
      oracle_text: |-
        Daybound
      power: "2"
      toughness: "5"
    - name: Tavern Smasher
      color_indicator: [R]
      type_line: Creature — Werewolf
      oracle_text: |-
        Nightbound
      power: "6"
      toughness: "5"

- name: Fearful Villager // Fearsome Werewolf
  layout: transform
  card_faces:
    - name: Fearful Villager
      mana_cost: "{2}{R}"
      type_line: Creature — Human Werewolf
      oracle_text: |-
        Menace
        Daybound
      power: "2"
      toughness: "3"
    - name: Fearsome Werewolf
      color_indicator: [R]
      type_line: Creature — Werewolf
      oracle_text: |-
        Menace
        Nightbound
      power: "4"
      toughness: "3"

- name: Gatstaf Shepherd // Gatstaf Howler
  layout: transform
  card_faces:
    - name: Gatstaf Shepherd
      mana_cost: "{1}{G}"
      type_line: Creature — Human Werewolf
      oracle_text: |-
        At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
      power: "2"
      toughness: "2"
    - name: Gatstaf Howler
      color_indicator: [G]
      type_line: Creature — Werewolf
      oracle_text: |-
        Intimidate
        At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
      power: "3"
      toughness: "3"

- name: Mayor of Avabruck // Howlpack Alpha
  layout: transform
  card_faces:
    - name: Mayor of Avabruck
      mana_cost: "{1}{G}"
      type_line: Creature — Human Advisor Werewolf
      oracle_text: |-
        Other Human creatures you control get +1/+1.
        At the beginning of each upkeep, if no spells were cast last turn, transform this creature.
      power: "1"
      toughness: "1"
    - name: Howlpack Alpha
      color_indicator: [G]
      type_line: Creature — Werewolf
      oracle_text: |-
        Each other creature you control that's a Werewolf or a Wolf gets +1/+1.
        At the beginning of your end step, create a 2/2 green Wolf creature token.
        At the beginning of each upkeep, if a player cast two or more spells last turn, transform this creature.
      power: "3"
      toughness: "3"

- name: Ulvenwald Captive // Ulvenwald Abomination
  layout: transform
  card_faces:
    - name: Ulvenwald Captive
      mana_cost: "{1}{G}"
      type_line: Creature — Werewolf Horror
      oracle_text: |-
        Defender
        {T}: Add {G}.
        {5}{G}{G}: Transform this creature.
      power: "1"
      toughness: "2"
    - name: Ulvenwald Abomination
      type_line: Creature — Eldrazi Werewolf
      oracle_text: |-
        {T}: Add {C}{C}.
      power: "4"
      toughness: "6"

- name: Thraben Gargoyle // Stonewing Antagonizer
  layout: transform
  card_faces:
    - name: Thraben Gargoyle
      mana_cost: "{1}"
      type_line: Artifact Creature — Gargoyle
      oracle_text: |-
        Defender
        {6}: Transform this creature.
      power: "2"
      toughness: "2"
    - name: Stonewing Antagonizer
      type_line: Artifact Creature — Gargoyle Horror
      oracle_text: |-
        Flying
      power: "4"
      toughness: "2"

- name: Enduring Angel // Angelic Enforcer
  layout: transform
  card_faces:
    - name: Enduring Angel
      mana_cost: "{2}{W}{W}{W}"
      type_line: Creature — Angel
      oracle_text: |-
        Flying, double strike
        You have hexproof.
        If your life total would be reduced to 0 or less, instead transform this creature and your life total becomes 3. Then if this creature didn't transform this way, you lose the game.
      power: "3"
      toughness: "3"
    - name: Angelic Enforcer
      color_indicator: [W]
      type_line: Creature — Angel
      oracle_text: |-
        Flying
        You have hexproof.
        Angelic Enforcer's power and toughness are each equal to your life total.
        Whenever this creature attacks, double your life total.
      power: "*"
      toughness: "*"

- name: Ludevic, Necrogenius // Olag, Ludevic's Hubris
  layout: transform
  card_faces:
    - name: Ludevic, Necrogenius
      mana_cost: "{U}{B}"
      type_line: Legendary Creature — Human Wizard
      oracle_text: |-
        Whenever Ludevic enters or attacks, mill a card.
        {X}{U}{U}{B}{B}, Exile X creature cards from your graveyard: Transform Ludevic. X can't be 0. Activate only as a sorcery.
      power: "2"
      toughness: "3"
    - name: Olag, Ludevic's Hubris
      color_indicator: [U, B]
      type_line: Legendary Creature — Zombie
      oracle_text: |-
        As this creature transforms into Olag, Ludevic's Hubris, it becomes a copy of a creature card exiled with it, except its name is Olag, Ludevic's Hubris, it's 4/4, and it's a legendary blue and black Zombie in addition to its other colors and types. Put a number of +1/+1 counters on Olag equal to the number of creature cards exiled with it.
      power: "4"
      toughness: "4"

- name: Fable of the Mirror-Breaker // Reflection of Kiki-Jiki
  layout: transform
  card_faces:
    - name: Fable of the Mirror-Breaker
      mana_cost: "{2}{R}"
      type_line: Enchantment — Saga
      oracle_text: |-
        I — Create a 2/2 red Goblin Shaman creature token with "Whenever this token attacks, create a Treasure token."
        II — You may discard up to two cards. If you do, draw that many cards.
        III — Exile this Saga, then return it to the battlefield transformed under your control.
    - name: Reflection of Kiki-Jiki
      color_indicator: [R]
      type_line: Enchantment Creature — Goblin Shaman
      oracle_text: |-
        {1}, {T}: Create a token that's a copy of another target nonlegendary creature you control, except it has haste. Sacrifice it at the beginning of the next end step.
      power: "2"
      toughness: "2"

- name: Glasspool Mimic // Glasspool Shore
  layout: modal_dfc
  card_faces:
    - name: Glasspool Mimic
      mana_cost: "{2}{U}"
      type_line: Creature — Shapeshifter Rogue
      oracle_text: |-
        You may have this creature enter as a copy of a creature you control, except it's a Shapeshifter Rogue in addition to its other types.
      power: "0"
      toughness: "0"
    - name: Glasspool Shore
      type_line: Land
      oracle_text: |-
        This land enters tapped.
        {T}: Add {U}.

- name: Akoum Warrior // Akoum Teeth
  layout: modal_dfc
  card_faces:
    - name: Akoum Warrior
      mana_cost: "{5}{R}"
      type_line: Creature — Minotaur Warrior
      oracle_text: |-
        Trample
      power: "4"
      toughness: "5"
    - name: Akoum Teeth
      type_line: Land
      oracle_text: |-
        This land enters tapped.
        {T}: Add {R}.

- name: Graf Rats
  mana_cost: "{1}{B}"
  type_line: Creature — Rat
  oracle_text: |-
    At the beginning of combat on your turn, if you both own and control this creature and a creature named Midnight Scavengers, exile them, then meld them into Chittering Host.
  power: "2"
  toughness: "1"
  layout: meld
  melds_into: Chittering Host

- name: Midnight Scavengers
  mana_cost: "{4}{B}"
  type_line: Creature — Human Rogue
  oracle_text: |-
    When this creature enters, you may return target creature card with mana value 3 or less from your graveyard to your hand.
  power: "3"
  toughness: "3"
  layout: meld
  melds_into: Chittering Host

- name: Chittering Host
  type_line: Creature — Eldrazi Horror
  oracle_text: |-
    Haste
    Menace
    When this creature enters, other creatures you control get +1/+0 and gain menace until end of turn.
  power: "5"
  toughness: "6"
  layout: meld

- name: Gisela, the Broken Blade
  mana_cost: "{2}{W}{W}"
  type_line: Legendary Creature — Angel Horror
  oracle_text: |-
    Flying, first strike, lifelink
    At the beginning of your end step, if you both own and control Gisela and a creature named Bruna, the Fading Light, exile them, then meld them into Brisela, Voice of Nightmares.
  power: "4"
  toughness: "3"
  layout: meld
  melds_into: Brisela, Voice of Nightmares

- name: Bruna, the Fading Light
  mana_cost: "{5}{W}{W}"
  type_line: Legendary Creature — Angel Horror
  oracle_text: |-
    When you cast this spell, you may return target Angel or Human creature card from your graveyard to the battlefield.
    Flying, vigilance
  power: "5"
  toughness: "7"
  layout: meld
  melds_into: Brisela, Voice of Nightmares

- name: Brisela, Voice of Nightmares
  type_line: Legendary Creature — Eldrazi Angel
  oracle_text: |-
    Flying, first strike, vigilance, lifelink
    Your opponents can't cast spells with mana value 3 or less.
  power: "9"
  toughness: "10"
  layout: meld
