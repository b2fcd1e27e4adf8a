"""The articles that the bundled lessons retell, and the credit that each is owed."""

from msgspec import Struct


class Article(Struct, frozen=True):
    title: str
    credit: str
    licence: str = ""
    licence_url: str = ""


ARTICLES = {
    "copiable-values": Article(
        "“What Are Copiable Values?”",
        "Jru, 2023",
        "CC BY-NC-SA 4.0",
        "https://creativecommons.org/licenses/by-nc-sa/4.0/",
    ),
    "power-toughness-2008": Article("Magic Rules Corner on power and toughness", "Wizards of the Coast, 2008"),
    "face-down-creatures": Article("An article on face-down creatures", "Nathan Long"),
    "vesuvan-doppelganger-and-mana": Article(
        "The official rulings on Vesuvan Doppelganger, and rules 106 and 107", "Wizards of the Coast"
    ),
}
