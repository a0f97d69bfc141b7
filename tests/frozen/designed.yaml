edition: 2
seed: 2001
difficulty: beginner..expert
grid: [square, hex, circle, triangle, voronoi]
mazes:
  - count: 6
  - shape: [heart, cat]
    count: 4
  - braid: 40
    count: 2
