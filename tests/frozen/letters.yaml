seed: 21
count: 2
mazes:
  - {shape-text: HI}
  - {shape-text: A 7, grid: hex, difficulty: medium}
  - {shape-text: O, size: 24x24, ends: top-bottom}
