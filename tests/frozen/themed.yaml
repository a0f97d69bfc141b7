edition: 2
seed: 2003
template: kids
theme: ocean
count: 10
