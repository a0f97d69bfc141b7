seed: 12
roster: class.csv
mazes:
  - {difficulty: easy}
  - {lesson: multiples, step: 6}
  - {lesson: message, text: Well done}
