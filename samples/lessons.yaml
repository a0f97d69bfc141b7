# One sheet of each lesson, and the answers.

edition: 2
template: worksheet
seed: 5
page: a4
outputs: pdf

mazes:
  - {lesson: multiples, step: 7}
  - {lesson: counting, step: 5, from: 5}
  - {lesson: counting, step: -3}
  - {lesson: alphabet}
  - {lesson: letter, text: b}
  - lesson: words
    words: [January, February, March, April, May, June, July, August, September, October, November, December]
  - {lesson: questions, questions: [multiply, divide], range: 2..9}
  - {lesson: message, text: "Reading takes you places!"}
