# A name tag for each pupil of a class, each with a maze of its own, all on one sheet for a laser cutter.
# The pupils are made up: put your own class in tags.csv.

edition: 2
roster: tags.csv
title: "{first-name}"
title-place: rim
laser: outlines
backing: true # the maze is engraved, and the disc is cut out
hanger: 4mm
width: 70mm
wall-width: 0.9mm
kerf: 0.2mm # measure your own with: mazepress maze --laser test -o test.svg
sheet: 600x400mm
grid: circle
size: 5
start-image: honeybee # stands at the gate; the goal gets a star
seed: 24
answers: none
outputs: [svg, dxf, png]
