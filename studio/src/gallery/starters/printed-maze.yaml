# A marble maze for a 3D printer, with a name in relief.

edition: 2
title: Theodora # or "{first-name}", with a class list
seed: 11 # the same seed always gives the same maze
relief: walls # or grooves
ball: 6mm # the maze is sized and sealed for it
grid: circle
size: 5
answers: none
outputs: [stl, png]
