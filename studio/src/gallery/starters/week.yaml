# A week of sheets for a class, with another lesson each day, and a quick key to mark them by.

edition: 2
roster: names.csv # the pupils that come with this project are made up
seed: 3 # another seed gives another week
page: letter
difficulty: easy
order: day
quick-key: true
outputs: pdf

mazes:
  - day: Monday
    lesson: questions
    questions: add
  - day: Tuesday
    lesson: multiples
  - day: Wednesday
    lesson: questions
    questions: time
  - day: Thursday
    lesson: questions
    questions: money
  - day: Friday
    lesson: none
