title: Frozen
seed: 20
page: a4
algorithm: [kruskal, backtracker]
mazes:
  - {section: One, size: 9x12, count: 3}
  - {size: 9x12, count: 2}
  - {grid: [hex, circle, voronoi], shape: [none, none, heart], count: 3}
  - {seed: 5, braid: 30, weave: 40, size: 10}
  - {picture: fish}
