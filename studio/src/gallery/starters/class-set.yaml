# A sheet for each pupil, with their name on it, and the answers. The list may give a pupil another level.

edition: 2
title: Friday Maze
roster: class.csv # the pupils that come with this project are made up
seed: 3 # another seed gives everyone a new maze
page: letter
difficulty: easy
outputs: pdf
