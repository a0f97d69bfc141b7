seed: 25
template: large-print
page: 8x10in
mazes:
  - {count: 2, grid: [square, triangle]}
  - {count: 3, difficulty: easy..hard}
  - {shape: heart}
  - {picture: star}
  - {picture: heart, grid: block}
