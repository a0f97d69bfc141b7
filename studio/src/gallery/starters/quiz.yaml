# A lesson: each right answer leads to the next question.

edition: 2
title: Capital Cities
seed: 2 # the same seed always gives the same sheet
template: worksheet
page: letter
lesson: questions
questions: questions.csv # a question, its answer, and any wrong answers
answers-per-page: 1
outputs: pdf
