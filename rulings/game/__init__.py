"""A step, taken in a game state, gives the next game state."""

import importlib
import pkgutil

for _mechanism in pkgutil.iter_modules(__path__):  # importing a module registers the instructions that it performs
    importlib.import_module(f"{__name__}.{_mechanism.name}")
