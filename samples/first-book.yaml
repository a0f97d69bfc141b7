# A first book: 24 designed mazes and puzzles in four sections, with their answers.
# Build it with `mazepress build first-book.yaml`. `mazepress list keys` shows every key.

edition: 2
title: Mazes for a Rainy Day
subtitle: Twenty-four ways to get pleasantly lost
seed: 7                  # the same seed always gives the same mazes
page: letter             # or a4, a5, 6x9in ...
front-matter: [title, how-to-play]
outputs: [pdf, svg, png]

mazes:
  - section: A Light Drizzle
    difficulty: easy..medium   # a level, a score such as 80, or a ramp like this
    grid: [square, circle, hex, square]   # a list is taken in turn
    shape: [none, none, heart, cat, none, none, star]
    count: 7

  - section: Puddle Jumping
    puzzle: [obstacles, collect, keys, which-way, floors, jumps, keys, labyrinth]
    grid: [square, hex, square, circle, square, square, hex, circle]
    difficulty: medium
    count: 8

  - section: Streams and Bridges
    difficulty: medium..hard
    weave: 60
    style: [rounded, tube]
    count: 3

  - section: The Downpour
    difficulty: hard..expert   # without a size, one is chosen to suit
    grid: [voronoi, circle, triangle, hex, pentagon, square]
    count: 6
