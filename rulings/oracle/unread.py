"""What can be told of static text that the grammar can't read."""

from rulings.oracle.ast.abilities import Unread
from rulings.oracle.lexer import tokenize


def may_replace_events(unread: Unread) -> bool:
    """614.1a: replacement effects speak of what "would" happen."""
    return any(token.word == "would" for token in tokenize(unread.text))
