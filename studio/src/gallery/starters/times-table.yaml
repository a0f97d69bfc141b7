# A lesson: the only way through is on multiples of one number.

edition: 2
seed: 5 # the same seed always gives the same sheet
template: worksheet
page: letter
lesson: multiples # or counting, primes, letter, words, message and others
step: 7
answers-per-page: 1
outputs: pdf
