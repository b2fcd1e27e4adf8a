"""What spells, abilities and costs tell a player to do. The grammar imports this package whole, as `do`."""

from rulings.oracle.ast.instructions.effects import Apply, BecomeCopy, Establish, ExchangeControl
from rulings.oracle.ast.instructions.flow import (
    Again,
    Choose,
    ChooseObjects,
    ForEach,
    ForEachPlayer,
    If,
    May,
    NoteAmount,
    OneOf,
    Process,
    Remember,
    Repeat,
    Unless,
)
from rulings.oracle.ast.instructions.one_shots import (
    Attach,
    DealDamage,
    Designate,
    Fight,
    Pair,
    PlayerAction,
    PutCounters,
    SetLevel,
    SetStatus,
    SetTime,
)
from rulings.oracle.ast.instructions.scripts import (
    Instructions,
    Modal,
    NotPlayedOut,
    NoVisibleEffect,
    Script,
    TargetSpec,
    UnreadInstruction,
)
from rulings.oracle.ast.instructions.spells import AddMana, CastCard, ChangeTargets, CopySpell, PayMana
from rulings.oracle.ast.instructions.triggers import Happen, Later, OpaqueTrigger, Trigger
from rulings.oracle.ast.instructions.zones import Arrival, CreateCopies, CreateEmblem, CreateTokens, Meld, Move

__all__ = [
    "AddMana", "Again", "Apply", "Arrival", "Attach", "BecomeCopy", "CastCard", "ChangeTargets", "Choose",
    "ChooseObjects", "CopySpell", "CreateCopies", "CreateEmblem", "CreateTokens", "DealDamage", "Designate",
    "Establish", "ExchangeControl", "Fight", "ForEach", "ForEachPlayer", "Happen", "If", "Instructions", "Later", "May",
    "Meld", "Modal", "Move", "NoVisibleEffect", "NotPlayedOut", "NoteAmount", "OneOf", "OpaqueTrigger", "Pair",
    "PayMana", "PlayerAction", "Process", "PutCounters", "Remember", "Repeat", "Script", "SetLevel", "SetStatus",
    "SetTime", "TargetSpec", "Trigger", "Unless", "UnreadInstruction",
]  # fmt: skip
