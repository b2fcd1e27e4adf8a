"""The one YAML loader: every scalar is text, so that rule 613.10 stays "613.10" and `no` stays "no"."""

from pathlib import Path
from typing import Any

import yaml

# Every command reads YAML, and libyaml is some thirty times quicker than a reader in Python.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> Any:
    """A file that ships with Seven Layers. What people write goes through `rulings.boards.yaml_text`."""
    return yaml.load(path.read_bytes(), LOADER)
