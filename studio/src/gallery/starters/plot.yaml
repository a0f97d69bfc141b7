# A sheet for a pen plotter: the fewest strokes, with a layer for each pen.

edition: 2
title: The Long Way Round
seed: 5 # the same seed always gives the same maze
cutter: plotter
sheet: letter
grid: hex
size: 16x20
mark-ends: true
outputs: [svg, png]
