seed: 22
roster: names.csv
shape-text: "{first-name}"
