seed: 4
template: design.yml
orientation: landscape
difficulty: easy
count: 3
