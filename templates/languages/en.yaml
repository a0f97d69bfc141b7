# English
# Every word that Mazepress prints. A config changes any of them under `labels`.
mazes: Mazes
maze: Maze
numbered-maze: Maze {number}
numbered-section: Part {section-number}
maze-range: Mazes {first} to {last}
answers: Answers
answer-on-page: Answer on page {answer-page}
puzzle-on-page: page {puzzle-page}
start: Start
finish: Finish
beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
