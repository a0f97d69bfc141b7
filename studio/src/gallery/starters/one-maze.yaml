# One maze on a page, and its answer.

edition: 2
title: The Secret Garden
heading: "{title}" # in place of "Maze 1"
seed: 12 # the same seed always gives the same maze
page: letter
grid: circle
difficulty: medium
front-matter: [] # no title page
answers-per-page: 1
duplex: false # loose sheets, with no spine
outputs: [pdf, svg, png]
