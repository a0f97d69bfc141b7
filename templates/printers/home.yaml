# Your own printer. Viewers are asked to print at true size.
name: a home printer
no-scaling: true
metadata: true
least-dpi: 150
bleed: 0.125in
bleed-at-spine: true
cover-margin: 0.25in
spine-per-page: 0.05mm    # office paper of 80 g is about 0.1 mm a sheet
spine-clearance: 1.5mm
