# A week of sheets for a class, with a different lesson each day and a quick key. The pupils are made up.
# To reprint one pupil's: mazepress build week.yaml --pupil "Ada Example"

edition: 2
roster: week.csv
seed: 3
page: a4
difficulty: easy
order: day
quick-key: true
outputs: pdf

mazes:
  - day: Monday
    lesson: questions
    questions: fractions
  - day: Tuesday
    lesson: multiples
    step: 4
  - day: Wednesday
    lesson: questions
    questions: money
  - day: Thursday
    lesson: questions
    questions: [multiply, divide]
  - day: Friday
    puzzle: obstacles
