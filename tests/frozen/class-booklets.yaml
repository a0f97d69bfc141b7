seed: 24
roster: names.csv
booklet: true
mazes:
  - {difficulty: easy}
  - {grid: hex}
