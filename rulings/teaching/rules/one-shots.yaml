# Rules that the engine cites as it follows instructions.
"700.2i":
  title: Modes priced in pawprints
  summary: >-
    Some spells give each mode a number of pawprints, and let you choose any modes that add up to no more than a limit.
