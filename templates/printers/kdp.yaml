# Amazon's Kindle Direct Publishing.
# As of 2026. The rules for the file itself are from KDP's own text, and the other figures from programs that
# quote it. Confirm a book in KDP's previewer.
name: KDP
vendor: true
transparency: false
even-pages: true
least-pages: 24
most-blanks: 4
most-blanks-at-end: 10

margin: 0.25in
margin-with-bleed: 0.375in
gutters: {150: 0.375in, 300: 0.5in, 500: 0.625in, 700: 0.75in, 828: 0.875in}    # up to so many pages
bleed: 0.125in

least-line: 0.75pt
least-type: 7pt
least-gray: 10
least-dpi: 300

cover-margin: 0.25in
barcode: 2x1.2in
spine-text-from: 80
spine-clearance: 0.0625in

# The page limits here are those of most sizes. That they hold for a custom size is unconfirmed.
stocks:
  white: {black-ink: true, spine-per-page: 0.002252in, most-pages: 828}
  cream: {black-ink: true, spine-per-page: 0.0025in, most-pages: 776}
  groundwood: {black-ink: true, spine-per-page: 0.00235in, most-pages: 812}
  standard-color: {spine-per-page: 0.002252in, least-pages: 72, most-pages: 600}
  premium-color: {spine-per-page: 0.002347in, most-pages: 828}

least-trim: 4x6in
most-trim: 8.5x11.69in
trims:
  - sizes: [8.25x6in, 8.25x8.25in]
    most-pages: {white: 800, cream: 750, groundwood: 784, standard-color: 600, premium-color: 800}
  - sizes: [8.5x8.5in, 8.5x11in]
    most-pages: {white: 590, cream: 550, groundwood: 578, standard-color: 600, premium-color: 590}
  - sizes: [8.27x11.69in]
    most-pages: {white: 780, cream: 730, groundwood: 764, premium-color: 590}

# Unconfirmed. Programs disagree on the sizes, so the sheet and the spine are the user's to give.
hardcover: {least-pages: 76, most-pages: 550, hinge: 0.4in}
