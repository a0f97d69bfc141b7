# For tired eyes: bold walls, strong contrast, and headings and text of 18 pt or more on any page.
# What is not set here comes from the classic design, which `mazepress init --template classic` copies out.
based-on: classic

defaults:
  markers: labels
  formal: true
  answers-per-page: 1

edition-2-defaults:
  least-corridor: 6mm

page: {top: 0.65in, bottom: 0.6in, inner: 0.85in, outer: 0.6in, least-type: 16pt}

maze: {wall-weight: 1.3, least-wall: 2pt}

cover: {color: forest, accent: lemon, pattern-color: forest-walls, cell: 0.6in, weight: 1.6}

fonts:
  text: Noto Sans
  display: Noto Sans

colors:
  quiet: black
  faint: "#b0b0b0"
  forest: "#0f5145"
  panel: "#0f5145"
  forest-walls: "#145c4f"
  on-ground: "#ffdd57"
  on-accent: "#0f5145"
  lemon: "#ffdd57"
  paper: "#fffaf0"

styles:
  text: {size: 20pt, least: 18pt, leading: 1.45}
  small: {size: 14pt, least: 12pt, leading: 1.4}
  title: {size: 58pt, least: 24pt, bold: true, leading: 1.12}
  subtitle: {size: 25pt, least: 18pt}
  author: {size: 23pt, least: 18pt, bold: true}
  section: {size: 50pt, least: 22pt, bold: true, leading: 1.12}
  page-heading: {size: 38pt, least: 22pt, bold: true, leading: 1.15}
  heading: {size: 30pt, least: 18pt, bold: true}
  caption: {size: 22pt, least: 18pt, bold: true}
  entry: {size: 23pt, least: 18pt, bold: true}
  label: {size: 20pt, least: 18pt}
  note: {size: 18pt, least: 18pt}
  marker: {size: 19pt, least: 18pt, bold: true}
  id: {size: 9pt, least: 8pt, tracking: 0.05}
  folio: {size: 20pt, least: 18pt, bold: true}
  cover-title: {size: 78pt, least: 24pt, bold: true, leading: 1.05, color: white}
  cover-display: {size: 96pt, least: 24pt, bold: true, leading: 1.03, color: white}
  cover-subtitle: {size: 26pt, least: 14pt, color: white}
  cover-author: {size: 25pt, least: 14pt, bold: true, color: white}
  cover-note: {size: 24pt, least: 12pt, bold: true, color: lemon}
  cover-badge: {size: 32pt, least: 14pt, bold: true, capitals: true, tracking: 0.08, color: forest}
  cover-tag: {size: 24pt, least: 12pt, bold: true, color: on-accent}
  cover-heading: {size: 40pt, least: 18pt, bold: true, leading: 1.12, color: lemon}
  blurb: {size: 21pt, least: 12pt, leading: 1.45, color: white}
  spine: {size: 20pt, bold: true, color: white}

parts:
  folio: {text: "{page}", style: folio, align: outer}

  ornament: {rule: 6pt, width: 0.25}

  title-page:
    - {rule: 8pt}
    - {space: 0.3in, grow: 1}
    - {text: "{title}", style: title, lines: 3}
    - {text: "{subtitle}", style: subtitle, before: 0.5in}
    - {show: pattern, height: 3in, width: 0.66, cell: 0.5in, weight: 1.2, color: faint, before: 0.7in}
    - {text: "{author}", style: author, before: 0.7in}
    - {space: 0.3in, grow: 1}
    - {rule: 8pt}

  contents-line:
    - {space: 0, grow: 1}
    - row:
        - {text: "{section}", style: entry, align: left, grow: 1, lines: 1, link: puzzle}
        - {text: "{page}", style: entry, link: puzzle, before: 10pt}
    - {rule: 1.5pt, before: 10pt}

  puzzle-page:
    - row:
        - {text: "{heading}", style: heading, align: left, grow: 1, lines: 1}
        - {text: "{level}", style: label, before: 12pt}
        - {stars: 19pt, before: 10pt}
    - {rule: 3pt, before: 13pt}
    - {text: "{story}", before: 14pt}
    - {text: "{instruction}", needs: "{lesson}", before: 14pt}
    - {show: maze, before: 14pt}
    - {text: "{id}", style: id, align: inner, before: 10pt}
    - before: 10pt
      mirror: true
      row:
        - {text: "{answer-on-page}", style: note, align: inner, link: answer, grow: 1}
        - {text: "{page}", style: folio, before: 8pt}

  puzzle:
    hug: true
    column:
      - {text: "{heading}", style: heading, align: left, lines: 1}
      - {text: "{story}", before: 14pt}
      - {text: "{instruction}", needs: "{lesson}", before: 14pt}
      - {show: maze, before: 10pt}
      - {text: "{answer-on-page}", style: note, align: left, link: answer, before: 8pt}
      - {text: "{id}", style: id, align: left, before: 8pt}

  answer-page:
    - {text: "{answers}", style: heading, align: left}
    - {rule: 3pt, before: 13pt}
    - {show: pieces, before: 22pt}
    - {part: folio, before: 14pt}

  cover-maze: {show: pattern, cell: 0.56in, weight: 1.15, markers: true, color: forest, accent: "#e8590c",
               fill: paper, radius: 12pt, padding: 0.2in}

  cover-wall: {show: pattern, cell: 0.62in, weight: 1.3, color: cover-accent, fill: cover-color, bleed: true}

  cover-series:
    row:
      - {text: "{ages-badge}", style: cover-tag, fill: lemon, padding: 15pt, radius: 8pt, lines: 1}
      - {text: "{volume-badge}", style: cover-tag, fill: lemon, padding: 15pt, radius: 8pt, lines: 1, before: 14pt}

  cover-badges:
    row:
      - {text: "{large-print}", style: cover-tag, fill: lemon, padding: 15pt, radius: 8pt, lines: 1}
      - {text: "{ages-badge}", style: cover-tag, fill: lemon, padding: 15pt, radius: 8pt, lines: 1, before: 10pt}
      - {text: "{volume-badge}", style: cover-tag, fill: lemon, padding: 15pt, radius: 8pt, lines: 1, before: 10pt}

  cover-front:
    - {text: "{large-print}", style: cover-badge, fill: lemon, padding: 17pt, radius: 8pt, hug: true, lines: 1}
    - {text: "{title}", style: cover-title, lines: 2, before: 0.4in}
    - {text: "{subtitle}", style: cover-subtitle, lines: 2, before: 0.38in}
    - {part: cover-hero, before: 0.4in}
    - {part: cover-series, before: 0.3in}
    - before: 0.36in
      row:
        - {text: "{cover-note}", style: cover-note, lines: 1}
        - {text: "{author}", style: cover-author, align: right, grow: 1, lines: 1, before: 16pt}

  cover-back:
    - {space: 0, grow: 1}
    - {text: "{title}", style: cover-heading, lines: 2}
    - {text: "{blurb}", style: blurb, before: 0.45in}
    - {show: samples, height: 2.75in, color: black, accent: paper, radius: 8pt, before: 0.55in}
    - {text: "{cover-note}", style: cover-note, before: 0.45in, lines: 1}
    - {space: 0, grow: 1}
