format: 1
slug: kept-course
title: Kept course
summary: A course from an earlier release.
order: 1000
lessons:
- slug: kept-lesson
  title: Kept lesson
  summary: A lesson from an earlier release.
  layers: [7c]
  chapters:
  - title: A bigger bear
    situation: You cast [[Giant Growth]] on [[Grizzly Bears]].
    board:
      steps:
      - {put: Grizzly Bears, as: bear}
      - cast: Giant Growth
        targets: [bear]
    question:
      prompt: How big is it?
      object: bear
      ask: pt
      answer: 5/5
      wrong:
      - {answer: 3/3, feedback: Add.}
    why: The bonus is added to its printed size.
    mistake: Taking the bonus for a new base size.
    rules: [613.4c]
