# A worksheet for each pupil of a class, all equally hard, and the answers. The pupils are made up.
# To reprint one: mazepress build class-set.yaml --pupil "Ada Example"

edition: 2
title: Friday Maze
roster: class-set.csv
seed: 3
page: a4
difficulty: easy
outputs: pdf
