# A large-print book with its cover, ready for KDP. The author's name is made up.

edition: 2
title: Easy on the Eyes
subtitle: Relaxing mazes with bold, wide paths
author: Sample Author
blurb: |
  One maze to a page, thick black walls and plenty of room for a pen.

  They begin easy and get harder by small steps. Every answer is at the back, and is large enough to follow.
seed: 18

template: large-print
page: letter
printer: kdp
cover: true
front-matter: [title, copyright, contents, how-to-play]
outputs: [pdf, preview]

mazes:
  - section: Morning
    size: 15x17
    difficulty: 65..110
    count: 24

  - section: Afternoon
    grid: [square, square, circle]
    size: 17x21
    difficulty: 110..160
    count: 24

  - section: Evening
    size: 20x23
    difficulty: 160..230
    count: 24
