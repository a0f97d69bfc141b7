seed: 26
roster: names.csv
per-page: 2
mazes:
  - {lesson: counting, step: -2}
  - {lesson: alphabet}
  - {lesson: letter, text: b}
  - {lesson: words, words: [one, two, three, four, five], decoys: [cat, dog]}
  - {lesson: message, text: "Hello {first-name}"}
  - {lesson: questions, questions: [multiply, divide], step: 7}
  - {lesson: questions, questions: doubles.csv}
