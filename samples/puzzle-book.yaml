# Eight kinds of puzzle in one book, each with its rule and a worked example, from easy to expert.
edition: 2
title: Eight Ways to Get Lost
subtitle: Mazes with keys, stairs, treasure and traps
seed: 8
outputs: pdf
front-matter: [title, how-to-play, contents]
puzzle: [maze, obstacles, collect, which-way, keys, floors, jumps, labyrinth]
mazes:
  - section: Learning the Rules
    difficulty: easy
    count: 8
  - section: Off the Square
    difficulty: medium
    grid: [circle, hex, voronoi, circle, hex, hex, square, circle]
    count: 8
  - section: No Easy Way
    difficulty: hard..expert
    count: 8
