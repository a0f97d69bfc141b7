# A hundred graded mazes for adults, with a cover, ready for KDP. The author's name is made up.

edition: 2
title: The Long Way Round
subtitle: From a gentle stroll to thoroughly lost
author: Sample Author
blurb: |
  Put the telephone in another room and sharpen a pencil.

  Here are a hundred mazes in squares, circles and honeycombs, and some that weave over and under themselves. Each has one way through, and within each part every page is a little harder than the last.
seed: 100

template: classic
page: letter
printer: kdp
paper-stock: cream
cover: true
front-matter: [title, copyright, contents, how-to-play]
back-matter: [closing]
outputs: [pdf, preview]

mazes:
  - section: A Gentle Stroll
    grid: [square, square, circle, hex]
    difficulty: easy..medium
    count: 28

  - section: Off the Path
    grid: [square, triangle, pentagon, circle, brick, voronoi, octagon]
    difficulty: 180..300
    count: 28

  - section: Over and Under
    weave: 60
    difficulty: 200..360
    count: 16

  - section: Thoroughly Lost
    difficulty: hard..expert
    count: 28
