# A lesson at the pupils' level. With a class list, each pupil gets a sheet of their own.

edition: 2
seed: 6 # the same seed always gives the same sheets
template: worksheet
page: letter
difficulty: easy # from preschool to expert; it sets the sums too
lesson: questions
questions: fractions
outputs: pdf
