seed: 3
page: 6x9in
mazes:
  - {difficulty: beginner..hard, count: 6}
  - {difficulty: 80..300, count: 4, grid: triangle}
  - {difficulty: medium, shape: star, count: 2}
  - {difficulty: easy, size: 14x18, count: 2}
