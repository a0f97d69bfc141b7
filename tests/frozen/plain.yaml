algorithm: eller
size: 12x16
count: 3
seed: 7
