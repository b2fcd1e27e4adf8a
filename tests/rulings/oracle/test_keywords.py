"""Every keyword is read, and stands for what its rule says."""

import pytest

from rulings.oracle.grammar.predefined_tokens import PREDEFINED
from rulings.oracle.reader import read_abilities, read_effect, read_face, read_token

KEYWORDS = """Absorb 1;
Affinity for artifacts; Afflict 2; Afterlife 1; Aftermath; Amplify 1; Annihilator 1; Annihilator 2;
Ascend; Assist; Awaken 3—{4}{W}; Backup 1; Banding; Bargain; Basic landcycling {1}; Battle cry; Bestow {3}; Blitz {R};
Bloodthirst 2; Bloodthirst X; Bushido 1; Buyback {3}; Cascade; Casualty 1; Champion an Elf; Changeling;
Choose a Background; Cleave {3}; Compleated; Conspire; Convoke; Craft with artifact {3}; Crew 2; Cumulative upkeep {1};
Cumulative upkeep—Pay 1 life; Cycling {2}; Dash {R}; Decayed; Delve; Demonstrate; Dethrone; Devoid; Devour 2;
Devour artifact 1; Disguise {2}; Disturb {2}; Doctor's companion; Echo {2}; Echo—Discard a card; Embalm {W};
Encore {3}; Enlist; Entwine {1}; Equip Knight {1}; Equip legendary creature {1}; Equip—Pay 3 life; Escalate {1};
Escape—{2}, Exile three other cards from your graveyard; Eternalize {4}; Evoke {1}; Evolve; Exalted; Exploit; Extort;
Fabricate 1; Fading 3; Firebending 2; Flanking; Flashback {2}; For Mirrodin!; Foretell {1}; Fortify {3};
Freerunning {1}; Frenzy 1; Fuse; Gift a card; Gift a tapped Fish; Graft 2; Gravestorm; Harmonize {3}; Haunt; Hideaway 4;
Impending 4—{2}; Improvise; Increment; Ingest; Job select; Jump-start; Kicker {1}; Level up {1}; Living metal;
Living weapon; Madness {R}; Mayhem {R}; Melee; Mentor; Miracle {W}; Mobilize 2; Modular 1; More Than Meets the Eye {2};
Multikicker {1}; Mutate {2}; Myriad; Ninjutsu {U}; Offspring {1}; Outlast {W}; Overload {5}; Partner;
Partner with Proud Mentor; Persist; Phasing; Plainscycling {2}; Plot {1}; Poisonous 1; Provoke; Prowess; Prowl {B};
Rampage 2; Ravenous; Read ahead; Rebound; Reconfigure {2}; Recover {1}; Reinforce 1—{W}; Renown 1; Replicate {1};
Retrace; Riot; Saddle 1; Scavenge {3}; Sneak {1}; Soulbond; Soulshift 3; Spectacle {R}; Splice onto Arcane {1};
Squad {2}; Start your engines!; Station; Storied; Storm; Sunburst; Surge {1}; Suspend 3—{R}; Teamwork 2; Toxic 1;
Training; Transfigure {1}; Transmute {1}; Tribute 2; Umbra armor; Undaunted; Undying; Unearth {B}; Unleash; Vanishing 3;
Ward {2}; Ward—Pay 2 life; Warp {R}; Web-slinging {W}"""
ACTIONS = """Adapt 2; Airbend target creature; Amass Orcs 2; Behold a Dragon; Blight 1; Bolster 2; Collect evidence 4;
Detain target creature; Discover 3; Earthbend 2; Forage; Goad target creature; Incubate 2 twice; Investigate; Learn;
Manifest dread; Monstrosity 3; Populate; Proliferate; Recruit; Regenerate target creature; Support 2;
Suspect target creature; Target creature connives; Target creature endures 2; Target creature explores;
The Ring tempts you; Waterbend {2}"""


def _each(listing):
    return [" ".join(each.split()) for each in listing.split(";")]


def _verdicts(abilities):
    return {sentence.verdict for ability in abilities for sentence in ability.sentences}


@pytest.mark.parametrize("text", _each(KEYWORDS))
def test_a_keyword_is_read_in_full(text):
    (ability,) = read_abilities(text)
    assert ability.keyword
    assert _verdicts([ability]) <= {"applied", "inert"}


@pytest.mark.parametrize("text", _each(ACTIONS))
def test_a_keyword_action_is_played_out(text):
    assert _verdicts([read_effect(f"{text}.")]) == {"applied"}


@pytest.mark.parametrize("name", PREDEFINED)
def test_a_predefined_token_is_read_in_full(name):
    faces = read_token(f"{name} token").faces
    assert _verdicts(ability for face in faces for ability in read_face(face)) <= {"applied", "inert"}


def test_an_inert_keyword_says_why():
    (sentence,) = read_abilities("Toxic 2")[0].sentences
    assert (sentence.verdict, sentence.reason) == ("inert", "no combat damage is dealt")


def test_a_token_whose_text_is_unread_makes_its_sentence_unmodelled():
    ability = read_effect('Create a 1/1 green Elf creature token with "This token has the zeal of ages."')
    assert _verdicts([ability]) == {"unmodelled"}
