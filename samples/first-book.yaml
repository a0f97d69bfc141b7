# A first book: 24 mazes in three sections, with an answer key.
# Build it with `mazepress build first-book.yaml`. `mazepress list keys` shows every key.

title: Mazes for a Rainy Day
subtitle: Twenty-four ways to get pleasantly lost
seed: 7                  # the same seed always gives the same mazes
page: letter             # or a4, a5, 6x9in ...
outputs: [pdf, svg, png]

mazes:
  - section: A Light Drizzle
    algorithm: hunt-and-kill
    size: 12x15          # columns x rows
    count: 8

  - section: Steady Rain
    algorithm: wilson
    size: 22x27
    count: 8

  - section: The Downpour
    algorithm: backtracker
    size: 33x41
    count: 8
