# IngramSpark. The PDF has the structure of PDF/X-1a:2001, and a cover needs spine-width.
# As of 2026. The margins, the blank last page and the rules for the file are from IngramSpark's own text, and
# the other figures from programs that quote it. The interior's bleed, the cover's margin and the list of sizes
# are unconfirmed.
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
only-trims: [4x6in, 4x7in, 4.25x7in, 4.37x7in, 4.72x7.48in, 5x7in, 5x8in, 5.06x7.81in, 5.25x8in, 5.5x7.5in,
             5.5x8.25in, 5.5x8.38in, 5.5x8.5in, 5.83x8.27in, 6x9in, 6.14x9.21in, 6.5x6.5in, 6.625x10.25in,
             6.69x9.61in, 7x10in, 7.44x9.69in, 7.5x9.25in, 8x8in, 8x10in, 8x10.88in, 8.25x10.75in, 8.25x11in,
             8.27x11.69in, 8.5x8.5in, 8.5x9in, 8.5x11in, 11x8.5in]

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
