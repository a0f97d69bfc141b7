edition: 2
seed: 2002
page: 6x9in
puzzle: [maze, obstacles, collect, which-way, keys, floors, jumps, labyrinth]
difficulty: easy..medium
count: 16
reroll: [3]
