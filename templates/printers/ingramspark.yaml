# IngramSpark. The PDF has the structure of PDF/X-1a:2001, and a cover needs spine-width.
# As of 2026. The margins, the blank last page and the rules for the file are from IngramSpark's own text, and
# the other figures from programs that quote it. The interior's bleed and the cover's margin are unconfirmed.
name: IngramSpark
vendor: true
transparency: false
pdf-x: true
cmyk: true
metadata: true
even-pages: true
last-page-blank: true
least-pages: 18

margin: 0.5in
gutters: {1200: 0.5in}
bleed: 0.125in
least-dpi: 300

cover-margin: 0.25in
barcode: 1.75x1in
spine-text-from: 48
spine-clearance: 0.0625in
narrow-spine: 0.35in
narrow-spine-clearance: 0.03125in

stocks:
  white: {black-ink: true, most-pages: 1200}
  cream: {black-ink: true, most-pages: 1050}
  standard-color: {most-pages: 1200}
  premium-color: {most-pages: 1200}
