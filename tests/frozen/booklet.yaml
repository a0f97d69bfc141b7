seed: 23
booklet: true
page: a4
mazes:
  - {count: 2}
  - {count: 3, difficulty: easy..medium, grid: [square, circle, block]}
