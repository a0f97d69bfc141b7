# An illustrated children's book with its cover, ready for KDP. The author's name is made up.

edition: 2
title: Under the Sea
subtitle: Mazes for young explorers
author: Sample Author
blurb: |
  Help the turtle to the treasure, and keep the dolphin away from the jellyfish!

  Every page has a story of its own, and the mazes grow a little from one to the next.
ages: 5-8
seed: 17

template: kids
theme: ocean                 # `mazepress list themes` shows the others
count: 30
stars: relative              # from one star to five through this book

page: letter
printer: kdp
paper-stock: premium-color   # on white the pictures are lines to colour in, and it costs less
cover: true
single-sided: true           # felt pens bleed through
front-matter: [title, copyright, belongs-to, how-to-play]
back-matter: [certificate]
outputs: pdf
