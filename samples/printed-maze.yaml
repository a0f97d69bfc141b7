# A round marble maze for a 3D printer, with a name in relief along its rim, and a picture of it.

edition: 2
relief: walls # or grooves
ball: 6mm # the maze is sized and sealed for it
wall-height: 5mm
title: Theodora # or "{first-name}", with a roster
title-place: rim
title-size: 7mm
grid: circle
size: 5
seed: 11
answers: none
outputs: [stl, png]
