edition: 2
seed: 2004
template: large-print
page: a4
rows: trips.csv
