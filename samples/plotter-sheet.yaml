# An A4 sheet for a pen plotter: the fewest strokes, with the title and the solution for other pens.

edition: 2
title: The Long Way Round
laser: lines
grid: hex
size: 32x40
algorithm: backtracker
width: 180mm
sheet: 210x297mm
seed: 5
outputs: [svg, dxf, png]
