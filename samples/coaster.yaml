# Four round coasters for a laser cutter: the maze is engraved, and the disc is cut out.

edition: 2
laser: outlines
backing: 4mm # the plate's margin round the maze
width: 95mm # finished, with the backing
wall-width: 1.2mm
kerf: 0.2mm # measure your own with: mazepress maze --laser test -o test.svg
grid: circle
size: 8
count: 4
seed: 8
answers: none
outputs: [svg, dxf, png]
