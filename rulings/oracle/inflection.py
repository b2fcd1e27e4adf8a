"""English plurals of the game's type words."""

_UNCHANGED = """
    aetherborn astartes aurochs azra bison caribou custodes c'tan dauthi djinn drix efreet eldrazi elk equipment fish
    gith graveborn jellyfish kavu kirin kithkin kor kree lammasu merfolk metathran moonfolk myr nephilim plains qu
    samurai sheep shi'ar soltari squid starfish surrakar thalakos treefolk vedalken zubera junk urza's
"""
_IRREGULAR = {
    "elf": "elves", "dwarf": "dwarves", "wolf": "wolves", "werewolf": "werewolves", "mouse": "mice", "ox": "oxen",
    "fungus": "fungi", "homunculus": "homunculi", "pegasus": "pegasi", "cyclops": "cyclopes", "locus": "loci",
    "child": "children", "cyberman": "cybermen", "hero": "heroes",
} | {word: word for word in _UNCHANGED.split()}  # fmt: skip


def plural(word: str) -> str:
    if irregular := _IRREGULAR.get(word.lower()):
        return word[0] + irregular[1:]
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "sh", "ech")) else "s")
