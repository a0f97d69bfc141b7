seed: 2
laser: kit
mazes:
  - {grid: square}
  - {grid: circle}
