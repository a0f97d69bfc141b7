# A lesson: the only way through is on multiples of one number.

edition: 2
title: The Seven Times Table
seed: 5 # the same seed always gives the same sheet
template: worksheet
page: letter
lesson: multiples # or counting, alphabet, letter, words, message or questions
step: 7
answers-per-page: 1
outputs: pdf
