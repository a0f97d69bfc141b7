edition: 2
seed: 2005
roster: class.csv
page: a4
order: day
quick-key: true
mazes:
  - {day: Monday, lesson: questions, questions: fractions}
  - {day: Tuesday, lesson: multiples, step: 4}
  - {day: Wednesday, difficulty: preschool}
