# A round marble maze in 3 mm sheet for a 6 mm ball, with nested sheets and a page of instructions.

edition: 2
laser: kit
ball: 6mm
thickness: 3mm
kerf: 0.2mm # measure your own with: mazepress maze --laser test -o test.svg
sheet: 600x400mm
grid: circle
size: 5
algorithm: backtracker
seed: 11
page: a4
outputs: [svg, dxf, png]
