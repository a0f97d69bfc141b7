seed: 27
algorithm: [wilson, eller]
grid: [square, hex, brick]
shape: [none, heart]
difficulty: 40..90
mazes:
  - {count: 2}
  - {count: 3}
