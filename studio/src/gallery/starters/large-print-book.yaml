# A large-print book with its cover, to the rules of KDP.

edition: 2
title: Easy on the Eyes
subtitle: Relaxing mazes with bold, wide paths
blurb: |
  One maze to a page, thick black walls and plenty of room for a pen.

  They begin easy and get harder by small steps. Every answer is at the back, and is large enough to follow.
seed: 18 # the same seed always gives the same mazes
template: large-print
page: letter
printer: kdp
cover: true
front-matter: [title, copyright, contents, how-to-play]
outputs: pdf

mazes:
  - section: Morning
    difficulty: 65..110 # each is a little harder than the last
    count: 16

  - section: Afternoon
    grid: [square, square, circle]
    difficulty: 110..160
    count: 16

  - section: Evening
    difficulty: 160..230
    count: 16
