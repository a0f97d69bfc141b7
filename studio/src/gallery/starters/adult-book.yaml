# A book of graded mazes for adults with its cover, to the rules of KDP.

edition: 2
title: The Long Way Round
subtitle: From a gentle stroll to thoroughly lost
blurb: |
  Put the telephone in another room and sharpen a pencil.

  Here are mazes in squares, circles and honeycombs, and some that weave over and under themselves. Each has one way through, and within each part every page is a little harder than the last.
seed: 100 # the same seed always gives the same mazes
template: classic
page: letter
printer: kdp
paper-stock: cream
cover: true
front-matter: [title, copyright, contents, how-to-play]
back-matter: [closing]
outputs: pdf

mazes:
  - section: A Gentle Stroll
    grid: [square, square, circle, hex]
    difficulty: easy..medium # each is a little harder than the last
    count: 16

  - section: Off the Path
    grid: [square, triangle, pentagon, circle, brick, octagon]
    difficulty: 180..300
    count: 16

  - section: Over and Under
    weave: 60
    difficulty: 200..360
    count: 16

  - section: Thoroughly Lost
    difficulty: hard..expert
    count: 12
