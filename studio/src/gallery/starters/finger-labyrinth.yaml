# A labyrinth to follow with a finger, as grooves for a router.

edition: 2
seed: 2 # the same seed always gives the same labyrinth
puzzle: labyrinth
grid: circle
size: 5
bit: 6mm # its diameter
groove-width: 11mm
answers: none
outputs: [svg, dxf, png]
