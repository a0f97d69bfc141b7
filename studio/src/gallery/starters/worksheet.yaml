# A worksheet all in black, for the photocopier, and its answer.

edition: 2
title: Find the Way
seed: 4 # the same seed always gives the same maze
template: worksheet
page: letter
difficulty: easy
start-image: mouse
finish-image: cheese
answers-per-page: 1
outputs: pdf
