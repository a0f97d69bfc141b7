# A quiet book for all ages: serif headings, fine rules and plenty of white.
# Lengths are for a letter page, and shrink or grow with the page.

page: {top: 0.7in, bottom: 0.6in, inner: 0.85in, outer: 0.7in, gap: 0.35in}

maze:
  marker-style: marker

fonts:
  text: Noto Serif
  display: Noto Serif Display

colors:
  quiet: "#555555"
  faint: "#c4c4c4"

styles:
  text: {size: 13pt, least: 9pt, leading: 1.5}
  title: {font: display, size: 54pt, least: 16pt, bold: true, leading: 1.15}
  subtitle: {size: 19pt, least: 10pt, italic: true, color: quiet}
  author: {size: 15pt, least: 9pt, capitals: true, tracking: 0.16}
  section: {font: display, size: 42pt, least: 14pt, bold: true, leading: 1.15}
  heading: {font: display, size: 23pt, least: 10pt, bold: true}
  caption: {size: 14pt, least: 8pt, bold: true}
  label: {size: 10pt, capitals: true, tracking: 0.14, color: quiet}
  note: {size: 9.5pt, italic: true, color: quiet}
  marker: {size: 10pt, italic: true}
  id: {size: 7pt, tracking: 0.05, color: quiet}
  folio: {size: 10.5pt, least: 8pt}

parts:
  folio:
    align: outer
    mirror: true
    row:
      - {text: "{section}", style: label, lines: 1}
      - {text: "{page}", style: folio, before: 10pt}

  title-page:
    - {show: pattern, height: 2.1in, cell: 0.3in, color: faint}
    - {space: 0.3in, grow: 1}
    - {text: "{title}", style: title, lines: 4, width: 0.92}
    - {rule: 1.5pt, width: 0.12, before: 0.45in}
    - {text: "{subtitle}", style: subtitle, before: 0.42in, width: 0.8}
    - {text: "{author}", style: author, before: 0.9in}
    - {space: 0.3in, grow: 1}
    - {show: pattern, height: 2.1in, cell: 0.3in, color: faint}

  divider:
    - {space: 0, grow: 2}
    - {text: "{numbered-section}", style: author, color: quiet}
    - {text: "{section}", style: section, before: 0.45in, lines: 3, width: 0.9}
    - {show: pattern, height: 0.66in, cell: 0.22in, width: 0.42, color: faint, before: 0.55in}
    - {text: "{maze-range}", style: subtitle, before: 0.45in}
    - {space: 0, grow: 3}

  puzzle-page:
    - row:
        - {text: "{heading}", style: heading, align: left, grow: 1, lines: 1}
        - {text: "{level}", style: label, before: 12pt}
        - {stars: 12pt, before: 8pt}
    - {rule: 0.75pt, before: 11pt}
    - {show: maze, before: 16pt}
    - before: 18pt
      mirror: true
      row:
        - {text: "{id}", style: id, align: inner, grow: 1}
        - {text: "{answer-on-page}", style: note, link: answer, before: 8pt}
        - {part: folio, grow: 1, before: 8pt}

  shared-page:
    - {show: pieces}
    - {part: folio, before: 20pt}

  puzzle:
    hug: true
    column:
      - row:
          - {text: "{heading}", style: heading, align: left, grow: 1, lines: 1}
          - {stars: 12pt, before: 8pt}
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
