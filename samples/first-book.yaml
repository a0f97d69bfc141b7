# A first book: 24 mazes in three sections, with their answers.
# Build it with `mazepress build first-book.yaml`. `mazepress list keys` shows every key.

edition: 2
title: Mazes for a Rainy Day
subtitle: Twenty-four ways to get pleasantly lost
seed: 7                  # the same seed always gives the same mazes
page: letter             # or a4, a5, 6x9in ...
outputs: [pdf, svg, png]

mazes:
  - section: A Light Drizzle
    algorithm: hunt-and-kill
    size: 12x14          # columns x rows
    difficulty: 50..80   # a score, a level such as easy, or a ramp like this
    count: 8

  - section: Steady Rain
    algorithm: wilson
    difficulty: medium   # without a size, one is chosen to suit
    count: 8

  - section: The Downpour
    algorithm: backtracker
    difficulty: hard..expert
    count: 8
