# English | en-US | en-GB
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
preschool: Preschool
beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
contents: Contents
copyright: Copyright © {year} {owner}
rights: All rights reserved. No part of this book may be reproduced without written permission.
picture-credit: "Pictures: {library}"
belongs-to: This book belongs to
how-to-play: How to Play
rules: Begin at the start and draw one unbroken line to the finish, without crossing a wall. If you reach a dead end, go back and try another way.
answers-hint: Stuck? The foot of each page says where its answer is.
closing-heading: Well Done!
closing: You found your way through. Thank you for solving with us.
certificate: Certificate
certifies: This is to certify that
certified: has solved the mazes in
name-line: Name
date-line: Date
cover-note: "{answer-count} mazes with answers"
volume-badge: "Book {volume}"
ages-badge: "Ages {ages}"
large-print: Large Print

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
everyone: Everyone
quick-key: Quick Key
quick-key-letters: "Letters along the way, in order:"
quick-key-dots: "Letters in black dots along the way, in order:"
quick-key-jumps: "Letters of the squares landed on, in order:"
maze-rule: Draw a line from the start to the finish. Do not cross a wall.
track: Follow the Road
track-rule: Draw a line along the road, from the start to the finish.
multiples: Multiples
multiples-rule: Step only on multiples of {step}. Move up, down, left or right.
counting: Counting
counting-rule: Count on by {step} from {from} to {to}. Move up, down, left or right.
counting-down-rule: Count back by {step} from {from} to {to}. Move up, down, left or right.
alphabet: The Alphabet
alphabet-rule: Follow the alphabet from {from} to {to}. Move up, down, left or right.
# Printed IDs hold a hash of these letters, so they never change.
alphabet-letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
letter: Letter Hunt
letter-rule: Step only on “{from}”. Move up, down, left or right.
words: Word Trail
words-rule: "Follow these words in order: {text}. Move up, down, left or right."
word-order-rule: Follow the words in order, from “{from}” to “{to}”. Move up, down, left or right.
primes: Prime Numbers
primes-rule: Step only on prime numbers. Move up, down, left or right.
factors: Factors
factors-rule: Step only on factors of {text}. Move up, down, left or right.
odd: Odd Numbers
odd-rule: Step only on odd numbers. Move up, down, left or right.
even: Even Numbers
even-rule: Step only on even numbers. Move up, down, left or right.
equal-values: Equal Values
equal-values-rule: Step only on values equal to {text}. Move up, down, left or right.
sorting: Sorting
sorting-rule: Step only on {text}. Move up, down, left or right.
sorting-unnamed-rule: Step only on those that belong with the first one. Move up, down, left or right.
letter-cases-rule: Step only on “{from}” and “{to}”. Move up, down, left or right.
message: Secret Message
message-rule: Find the way through. Write the letters that you pass on the lines below.
questions: Question Trail
questions-rule: Answer the question in each box, and follow your answer to the next box, until you reach the star.
decimal-mark: "."
fractions: Fractions
decimals: Decimals
percents: Percents
negatives: Negative Numbers
order-of-operations: Order of Operations
powers: Powers and Roots
equations: Equations
rounding: Rounding
time: Telling the Time
money: Money
rounding-rule: Round to the place of the underlined digit.
time-rule: What time is it?
# A share and its whole, as in 25% of 80; and a currency's sign and a number.
share-of: "{from} of {to}"
amount: "{from}{to}"

# The kinds of puzzle.
obstacles: Obstacles
obstacles-rule: Find the one way to the finish that passes no hazard.
collect: Collect Them All
collect-rule: Pick up every treasure on your way to the finish. Never go over the same spot twice.
which-way: Which Way In?
which-way-rule: Only one of the lettered entrances leads to the finish. Which is it?
keys: Keys and Doors
keys-rule: Fetch each key before you pass the door with its letter. You may double back.
floors: Upstairs, Downstairs
floors-rule: Stairs lead to the same letter on the next floor. Go up and down until you reach the finish.
floor: Floor
jumps: Number Jumps
jumps-rule: "Jump exactly as many squares as the number you are on: up, down, left or right. Reach the star in the fewest jumps."
labyrinth: Labyrinth
labyrinth-rule: There is one path, and no wrong turn. Follow it slowly to its end.

# Marble kits. Each line of kit-steps is a step.
kit: Marble Maze
kit-parts: Parts
kit-assembly: Assembly
kit-base: Base
kit-walls: Wall layer
kit-lid: Clear lid
kit-ball: Ball
kit-screw: Screw and nut
kit-last-step-with-holes: Drop the ball through the hole in the lid, and roll it to the hole in the base, where it falls out. Keep small parts away from young children.
kit-trial-step-with-pictures: Put the ball at the start, and tilt the stack to try it.
kit-last-step-with-pictures: Roll the ball from the start to the goal. Keep small parts away from young children.
kit-steps: |-
  Cut every part, and peel off any masking. The lid is of clear material.
  Lay the base with its scored side up.
  Stack the wall layers on it, each matching the scored lines. Glue any loose piece to its place.
  Put the ball on the dot, and tilt the stack to try it.
  Lay the lid on top, put in the four screws, and tighten the nuts by hand.
  Roll the ball from the dot to the star. Keep small parts away from young children.

# A theme's stories. {who} is the subject in each, and {goal} the object, in languages that tell them apart.
story-1: "Help {who} find {goal}!"
story-2: "Can {who} reach {goal}?"
story-3: "{who} is looking for {goal}."
story-4: "Show {who} the way to {goal}!"
