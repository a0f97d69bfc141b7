algorithm: eller
size: 12x16
count: 4
seed: 7
avoid: volume-1.json
