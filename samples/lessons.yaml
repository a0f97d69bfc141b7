# One sheet of each lesson, and the answers.

edition: 2
template: worksheet
seed: 5
page: a4
outputs: pdf

mazes:
  - {difficulty: preschool}
  - {difficulty: preschool, shape-text: "3"}
  - {lesson: letter, text: Bb, difficulty: beginner}
  - {lesson: letter, text: sh}
  - {lesson: alphabet}
  - lesson: words
    words: [January, February, March, April, May, June, July, August, September, October, November, December]
  - lesson: sorting
    text: nouns
    words: [apple, river, teacher, window, garden, pencil, horse, city, spoon, friend, island, kitten]
    decoys: [eat, slowly, under, happy, sing, bring, soft, never, tall, write, grow, between]
  - {lesson: counting, step: 5, to: 100}
  - {lesson: counting, step: -3}
  - {lesson: odd, difficulty: easy}
  - {lesson: even}
  - {lesson: multiples, step: 7}
  - {lesson: factors, number: 48}
  - {lesson: primes}
  - {lesson: equal-values, number: 12}
  - {lesson: equal-values, number: 1/2}
  - {lesson: questions, questions: [multiply, divide], range: 2..9}
  - {lesson: message, text: "Reading takes you places!"}
