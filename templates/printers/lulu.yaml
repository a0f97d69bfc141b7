# Lulu, for perfect-bound paperbacks.
# As of 2026. The outer margins, the bleed and the colours are from Lulu's own text, and the other figures from
# programs that quote it. The barcode's space and the cover's margin are unconfirmed.
name: Lulu
vendor: true
transparency: false
even-pages: true
least-pages: 32
most-pages: 800

margin: 0.5in
gutters: {60: 0.5in, 150: 0.625in, 400: 1in, 600: 1.125in, 800: 1.25in}    # up to so many pages
bleed: 0.125in
bleed-at-spine: true
least-dpi: 300

cover-margin: 0.5in
barcode: 2x1.2in
spine-per-page: 0.00225225225in    # 444 pages to the inch
spine-extra: 0.06in
spine-text-from: 81
spine-clearance: 0.125in

stocks:
  white: {black-ink: true}
  cream: {black-ink: true}
  standard-color: {}
  premium-color: {}
