seed: 1
size: 3
count: 20
