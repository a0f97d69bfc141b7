# A quiet book for all ages: serif headings, fine rules and plenty of white.
# Lengths are for a letter page, and shrink or grow with the page.

page: {top: 0.7in, bottom: 0.6in, inner: 0.85in, outer: 0.7in, gap: 0.35in}

maze:
  marker-style: marker

cover: {color: night, accent: gold, pattern-color: night-walls, cell: 0.34in, spine-style: spine}

fonts:
  text: Noto Serif
  display: Noto Serif Display

colors:
  quiet: "#555555"
  faint: "#c4c4c4"
  night: "#14283f"
  night-walls: "#1b334f"
  panel: "#14283f"    # behind the titles, over your own cover art
  on-ground: "#e0b75e"    # small words on the cover's ground
  on-accent: "#14283f"    # words on the cover's accent
  cream: "#f6ecd5"
  gold: "#e0b75e"
  coral: "#f0705a"

styles:
  text: {size: 13pt, least: 9pt, leading: 1.55}
  small: {size: 9.5pt, least: 7.5pt, leading: 1.5}
  title: {font: display, size: 54pt, least: 16pt, bold: true, leading: 1.15}
  subtitle: {size: 19pt, least: 10pt, italic: true, color: quiet}
  author: {size: 15pt, least: 9pt, capitals: true, tracking: 0.16}
  section: {font: display, size: 42pt, least: 14pt, bold: true, leading: 1.15}
  page-heading: {font: display, size: 32pt, least: 13pt, bold: true, leading: 1.15}
  heading: {font: display, size: 23pt, least: 10pt, bold: true}
  caption: {size: 14pt, least: 8pt, bold: true}
  entry: {size: 16pt, least: 9pt}
  label: {size: 10pt, capitals: true, tracking: 0.14, color: quiet}
  note: {size: 9.5pt, italic: true, color: quiet}
  marker: {size: 10pt, italic: true}
  id: {size: 7pt, tracking: 0.05, color: quiet}
  folio: {size: 10.5pt, least: 8pt}
  cover-title: {font: display, size: 72pt, least: 20pt, bold: true, leading: 1.08, color: cream}
  cover-subtitle: {size: 22pt, least: 11pt, italic: true, color: gold}
  cover-author: {size: 20pt, least: 10pt, capitals: true, tracking: 0.2, color: cream}
  cover-note: {size: 13pt, least: 8pt, capitals: true, tracking: 0.22, color: gold}
  cover-display: {font: display, size: 104pt, least: 20pt, bold: true, leading: 1.04, color: cream}
  cover-tag: {size: 27pt, least: 10pt, bold: true, color: on-accent}
  cover-byline: {size: 19pt, least: 9pt, bold: true, color: "#1f2a56"}
  cover-heading: {font: display, size: 34pt, least: 14pt, bold: true, leading: 1.15, color: cream}
  blurb: {size: 16pt, least: 8pt, leading: 1.55, color: cream}
  spine: {size: 17pt, bold: true, color: cream}

parts:
  # Small parts that the others include.
  folio:
    align: outer
    mirror: true
    row:
      - {text: "{section}", style: label, lines: 1}
      - {text: "{page}", style: folio, before: 10pt}

  ornament: {show: pattern, grid: circle, height: 0.8in, cell: 0.1in, weight: 1.2, color: quiet}

  page-heading:
    needs: "{heading}"
    column:
      - {text: "{heading}", style: page-heading, lines: 2}
      - {rule: 1pt, width: 0.1, before: 0.28in}

  # The front matter.
  title-page:
    - {space: 0.2in, grow: 2}
    - {text: "{title}", style: title, lines: 3, width: 0.92}
    - {text: "{subtitle}", style: subtitle, before: 0.45in, width: 0.85}
    - {space: 0.4in, grow: 2}
    - {show: pattern, grid: circle, height: 3.6in, cell: 0.2in, color: "#b0b0b0"}
    - {space: 0.4in, grow: 2}
    - {text: "{author}", style: author}
    - {space: 0, grow: 1}

  copyright-page:
    - {space: 0, grow: 1}
    - {text: "{title}", style: caption, align: left}
    - {text: "{copyright}", style: small, align: left, before: 16pt}
    - {text: "{rights}", style: small, align: left, before: 12pt, width: 0.7}
    - {text: "{picture-credit}", style: small, align: left, before: 12pt}
    - {text: "ISBN {isbn}", style: small, align: left, before: 16pt}
    - {space: 4pt}

  belongs-to-page:
    - {space: 0, grow: 2}
    - {part: ornament}
    - {text: "{belongs-to}", style: page-heading, before: 0.5in}
    - {blank: "", width: 0.7, before: 1.1in}
    - {space: 0, grow: 3}

  how-to-play-page:
    - {space: 0.4in, unless: "{examples}"}
    - {text: "{how-to-play}", style: page-heading}
    - {rule: 1pt, width: 0.1, before: 0.28in}
    - {text: "{rules}", unless: "{examples}", before: 0.4in, width: 0.9}
    - {show: example, unless: "{examples}", before: 0.4in, width: 0.72}
    - {show: example, needs: "{examples}", before: 0.35in}
    - {text: "{answers-hint}", needs: "{answer-count}", before: 0.3in, width: 0.9}
    - {space: 0.7in, unless: "{examples}"}

  contents-page:
    - {space: 0.4in}
    - {text: "{contents}", style: page-heading}
    - {rule: 1pt, width: 0.1, before: 0.28in}
    - {show: contents, before: 0.5in, width: 0.86}

  contents-line:
    - {space: 0, grow: 1}
    - row:
        - {text: "{section}", style: entry, align: left, grow: 1, lines: 1, link: puzzle}
        - {text: "{maze-range}", style: note, before: 10pt}
        - {text: "{page}", style: entry, align: right, width: 0.12, link: puzzle}
    - {rule: 0.75pt, color: faint, before: 10pt}

  own-page:
    - {space: 0.4in}
    - {part: page-heading}
    - {text: "{text}", needs: "{heading}", align: left, before: 0.4in, padding: 4pt}
    - {space: 2in, needs: "{text}", unless: "{heading}"}
    - {text: "{text}", unless: "{heading}", width: 0.8}    # as a dedication is set
    - {show: picture, needs: "{picture}", before: 0.4in}

  # The puzzles and their answers.
  divider:
    - {space: 0, grow: 2}
    - {text: "{numbered-section}", style: author, color: quiet}
    - {text: "{section}", style: section, before: 0.45in, lines: 3, width: 0.9}
    - {part: ornament, before: 0.55in}
    - {text: "{maze-range}", style: subtitle, before: 0.45in}
    - {space: 0, grow: 3}

  puzzle-page:
    - row:
        - {text: "{heading}", style: heading, align: left, grow: 1, lines: 1}
        - {text: "{level}", style: label, before: 12pt}
        - {stars: 12pt, before: 8pt}
    - {rule: 0.75pt, before: 11pt}
    - {text: "{story}", before: 14pt}
    - {text: "{instruction}", needs: "{lesson}", before: 14pt}
    - {show: maze, before: 16pt}
    - before: 18pt
      mirror: true
      row:
        - {text: "{id}", style: id, align: inner, grow: 1}
        - {text: "{answer-on-page}", style: note, link: answer, before: 8pt}
        - {part: folio, grow: 1, before: 8pt}

  shared-page:
    - {text: "{instruction}"}
    - {show: pieces, before: 30pt}
    - {part: folio, before: 20pt}

  puzzle:
    hug: true
    column:
      - row:
          - {text: "{heading}", style: heading, align: left, grow: 1, lines: 1}
          - {stars: 12pt, before: 8pt}
      - {text: "{story}", before: 14pt}
      - {text: "{instruction}", needs: "{lesson}", before: 14pt}
      - {show: maze, before: 10pt}
      - before: 8pt
        row:
          - {text: "{id}", style: id, align: left, grow: 1}
          - {text: "{answer-on-page}", style: note, link: answer, before: 8pt}

  answer-page:
    - {text: "{answers}", style: heading, align: left}
    - {rule: 0.75pt, before: 11pt}
    - {show: pieces, before: 22pt}
    - {text: "{page}", style: folio, align: outer, before: 18pt}

  answer:
    hug: true
    column:
      - row:
          - {text: "{heading}", style: caption, align: left, grow: 1, lines: 1}
          - {text: "{puzzle-on-page}", style: note, link: puzzle, before: 8pt}
      - {show: maze, before: 6pt}

  # The back matter.
  closing-page:
    - {space: 0, grow: 2}
    - {text: "{closing-heading}", style: page-heading}
    - {part: ornament, before: 0.45in}
    - {text: "{closing}", before: 0.45in, width: 0.7}
    - {space: 0, grow: 3}

  certificate-page:
    border: 3pt
    padding: 5pt
    column:
      - border: 0.75pt
        padding: 0.5in
        grow: 1
        column:
          - {space: 0, grow: 1}
          - {show: pattern, grid: circle, height: 1.7in, cell: 0.14in, color: "#b0b0b0"}
          - {text: "{certificate}", style: section, before: 0.5in, lines: 1}
          - {text: "{certifies}", style: subtitle, before: 0.55in}
          - {blank: "", width: 0.85, before: 0.9in}
          - {text: "{certified}", style: subtitle, before: 0.45in}
          - {text: "{title}", style: heading, before: 0.35in, lines: 2}
          - {space: 0.4in, grow: 1}
          - {blank: "{date-line}", width: 0.5}
          - {space: 0.2in}

  # What the cover's designs share.
  cover-maze: {show: pattern, grid: circle, cell: 0.235in, color: gold, accent: coral}

  cover-hero:
    stack:
      - {part: cover-maze}
      - {show: picture, needs: "{picture}", height: 3.2in, width: 0.6, halo: true}

  cover-series:
    row:
      - {text: "{ages-badge}", style: cover-tag, fill: cover-accent, padding: 15pt, radius: 40pt, lines: 1}
      - {text: "{volume-badge}", style: cover-tag, fill: cover-accent, padding: 15pt, radius: 40pt, lines: 1, before: 14pt}

  cover-badges: {part: cover-series}

  # Its fronts, of which cover-design chooses one. cover-titles is set over your own art, with cover-text.
  cover-banner:
    - fill: cover-accent
      bleed: true
      column:
        - {text: "{title}", style: cover-display, color: on-accent, lines: 3}
        - {text: "{subtitle}", style: cover-subtitle, color: on-accent, before: 0.5in, lines: 2}
        - {space: 0.45in}
    - {part: cover-hero, before: 0.3in}
    - {part: cover-badges, before: 0.24in}
    - before: 0.24in
      row:
        - {text: "{cover-note}", style: cover-note, color: on-ground, lines: 1}
        - {text: "{author}", style: cover-author, lines: 1, before: 0.5in}

  cover-wall: {show: pattern, cell: 0.42in, weight: 1.2, color: cover-accent, fill: cover-color, bleed: true}

  cover-poster:
    stack:
      - {part: cover-wall}
      - width: 0.92
        fill: cover-color
        color: cover-accent
        border: 7pt
        radius: 14pt
        padding: 0.42in
        column:
          - {show: picture, needs: "{picture}", height: 2.5in, halo: true}
          - {text: "{title}", style: cover-display, lines: 3, before: 0.35in}
          - {text: "{subtitle}", style: cover-subtitle, before: 0.5in, lines: 2}
          - {part: cover-badges, before: 0.42in}
          - {text: "{cover-note}", style: cover-note, color: on-ground, before: 0.42in, lines: 1}
          - {text: "{author}", style: cover-author, before: 0.28in, lines: 1}

  cover-scene:
    - fill: cover-accent
      color: white
      border: 7pt
      radius: 0.5in
      padding: 0.32in
      column:
        - {text: "{title}", style: cover-title, color: on-accent, lines: 3}
        - {text: "{subtitle}", style: cover-subtitle, color: on-accent, before: 0.42in, lines: 2}
    - before: 0.1in
      stack:
        - {show: pattern, cell: 0.48in, walls: rounded, weight: 1.15, markers: true, color: "#1f2a56", accent: "#e0364f"}
        - {show: picture, needs: "{picture}", height: 2in, width: 0.35, halo: true}
    - {part: cover-badges}
    - before: 0.1in
      row:
        - {text: "{cover-note}", style: cover-byline, fill: white, padding: 13pt, radius: 40pt, lines: 1}
        - {text: "{author}", style: cover-byline, fill: white, padding: 13pt, radius: 40pt, lines: 1, before: 14pt}

  cover-scene-back:
    - {space: 0, grow: 1}
    - fill: white
      color: cover-accent
      border: 7pt
      radius: 0.5in
      padding: 0.42in
      column:
        - {text: "{title}", style: cover-heading, color: "#1f2a56", lines: 2}
        - {text: "{blurb}", style: blurb, color: "#1f2a56", before: 0.35in}
        - {show: samples, height: 2.4in, color: "#1f2a56", accent: "#eef5fb", radius: 14pt, before: 0.35in}
        - {text: "{cover-note}", style: cover-byline, lines: 1, before: 0.3in}
    - {space: 0.2in, grow: 2}
    - {show: cast, height: 1.6in, halo: true}
    - {space: 0, grow: 0.3}

  cover-front:
    border: 1.5pt
    color: gold
    fill: night
    padding: 0.42in
    column:
      - {space: 0.1in}
      - {text: "{title}", style: cover-title, lines: 2}
      - {text: "{subtitle}", style: cover-subtitle, before: 0.36in, lines: 2}
      - {part: cover-hero, before: 0.4in}
      - {part: cover-badges, before: 0.3in}
      - {text: "{cover-note}", style: cover-note, before: 0.36in, lines: 1}
      - {text: "{author}", style: cover-author, before: 0.3in, lines: 1}

  cover-titles:
    - fill: panel
      padding: 0.4in
      column:
        - {text: "{title}", style: cover-title, lines: 3}
        - {text: "{subtitle}", style: cover-subtitle, before: 0.36in, lines: 2}
    - {part: cover-series, before: 0.2in}
    - {space: 0, grow: 1}
    - {text: "{author}", style: cover-author, lines: 1, fill: panel, padding: 0.25in}

  cover-back:
    border: 1.5pt
    color: gold
    fill: night
    padding: 0.5in
    column:
      - {space: 0, grow: 1}
      - {text: "{title}", style: cover-heading, lines: 2}
      - {rule: 1.5pt, width: 0.12, color: gold, before: 0.32in}
      - {text: "{blurb}", style: blurb, before: 0.4in}
      - {show: samples, height: 2.4in, color: night, accent: cream, before: 0.5in}
      - {text: "{cover-note}", style: cover-note, before: 0.4in, lines: 1}
      - {space: 0, grow: 1}
