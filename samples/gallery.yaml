# Every grid, shape and style, in one book.
# A list of grids, shapes, algorithms or styles is taken in turn, so one entry makes a varied chapter.

edition: 2
title: A Gallery of Mazes
subtitle: Every grid, shape and style
seed: 11
outputs: [pdf, svg]
algorithm: [backtracker, growing-tree, wilson]

mazes:
  - section: Grids
    grid: [square, hex, triangle, circle, octagon, brick, pentagon, voronoi, block]
    count: 9

  - section: Shapes
    shape: [heart, star, circle, diamond, hexagon, cat, fish, butterfly, rocket, tree, house, moon,
            cloud, flower, apple, crown, rabbit, bear, dinosaur, whale, car, pumpkin, egg, ring]
    grid: [square, triangle, hex, square, voronoi, square, square, pentagon]
    count: 24

  - shape-text: ABC 123      # each word has a line to itself

  - section: Styles
    style: rounded
    size: 15x18
    start-image: mouse
    finish-image: cheese

  - style: tube
    grid: hex
    size: 15x16
    start-image: rabbit
    finish-image: carrot

  - style: heatmap
    grid: circle
    size: 12

  - style: rounded
    shape: flower
    size: 20
    wall-color: "#2b5d34"
    start-image: bee
    finish-image: flower

  - section: Twists
    heading: Over and Under
    weave: 70
    size: 17x21

  - heading: Knots
    weave: 80
    grid: hex
    size: 16x17

  - heading: No Dead Ends
    braid: 100
    markers: labels

  - heading: What Is Hidden Here?
    picture: cat
