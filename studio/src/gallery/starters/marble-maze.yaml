# A round marble maze for a laser cutter, with its parts laid out and a page of instructions.

edition: 2
seed: 11 # the same seed always gives the same maze
laser: kit
ball: 6mm
thickness: 3mm # of the material
kerf: 0.2mm # the width of the beam; "laser: test" makes a piece to measure yours
sheet: 600x400mm
grid: circle
size: 5
algorithm: backtracker
page: letter
outputs: [svg, dxf, png]
