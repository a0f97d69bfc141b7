# A name tag for each pupil, each with a maze of its own, laid out on a sheet for a laser cutter.

edition: 2
roster: names.csv # the pupils that come with this project are made up
title: "{first-name}"
seed: 24 # the same seed always gives the same mazes
laser: outlines
backing: true # the maze is engraved, and the disc is cut out
hanger: 4mm
width: 70mm
wall-width: 0.9mm
kerf: 0.2mm # the width of the beam; "laser: test" makes a piece to measure yours
sheet: 600x400mm
grid: circle
size: 5
answers: none
outputs: [svg, dxf, png]
