# Four round coasters for a laser cutter: the maze is engraved, and the disc is cut out.

edition: 2
seed: 8 # the same seed always gives the same mazes
laser: outlines
backing: 4mm # the plate's margin round the maze
width: 95mm # finished, with the backing
wall-width: 1.2mm
kerf: 0.2mm # the width of the beam; "laser: test" makes a piece to measure yours
grid: circle
size: 8
count: 4
answers: none
outputs: [svg, dxf, png]
