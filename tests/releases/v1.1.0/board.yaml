format: 1
title: Kept board
cards:
- {name: Kept Ogre, type_line: Creature — Ogre, power: '3', toughness: '3'}
steps:
- {put: Kept Ogre, as: ogre}
- cast: Giant Growth
  targets: [ogre]
  expect:
    objects:
      ogre: {pt: 6/6}
