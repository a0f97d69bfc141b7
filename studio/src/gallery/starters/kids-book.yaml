# A children's book with its cover, to the rules of KDP.

edition: 2
title: Amazing Little Mazes
subtitle: For ages 5 to 8
blurb: |
  Help the mouse to the cheese, the bee to the flower and the rocket to its planet!

  The mazes start small and grow a little with every page, so there is always a next one to be proud of.
seed: 21 # the same seed always gives the same mazes
template: kids
page: letter
printer: kdp
paper-stock: premium-color # white prints the inside in black only, and costs less
cover: true
single-sided: true # felt pens bleed through
front-matter: [title, copyright, belongs-to, how-to-play]
back-matter: [certificate]
outputs: pdf

mazes:
  - section: First Steps
    difficulty: 25..50 # each is a little harder than the last
    count: 10

  - section: Funny Shapes
    shape: [heart, rabbit, fish, house, flower, bear, apple, whale, butterfly, dinosaur]
    difficulty: 50..80
    count: 10

  - section: Twists and Turns
    grid: [square, circle, hex, triangle, square]
    difficulty: 70..110
    count: 10
