# For the photocopier: a title, an instruction and a name line, all in black, with cut lines between pieces.
# What is not set here comes from the classic design, which `mazepress init --template classic` copies out.
based-on: classic

defaults:
  front-matter: none
  dividers: false
  duplex: false
  markers: labels
  answers: separate
  answers-per-page: 6

page: {top: 14mm, bottom: 14mm, inner: 15mm, outer: 15mm, gap: 12mm, least-zoom: 1, least-type: 10pt, cut-lines: true}

maze: {least-wall: 1pt, dashed-solution: true, wall-color: black, solution-color: black, answer-wall-color: black}

fonts:
  text: Andika
  display: Andika

colors:
  quiet: black

styles:
  text: {size: 14pt, least: 12pt, leading: 1.35}
  heading: {size: 26pt, least: 14pt, bold: true}
  pupil: {size: 16pt, least: 12pt, bold: true}
  caption: {size: 14pt, least: 10pt, bold: true}
  marker: {size: 14pt, least: 12pt, bold: true}
  note: {size: 9pt, least: 8pt}

parts:
  name-line:
    column:
      - {blank: "{name-line}", unless: "{name}"}
      - {text: "{name}", style: pupil, align: left, lines: 1}

  date-line:
    column:
      - {blank: "{date-line}", unless: "{day}"}
      - {text: "{day}", style: pupil, align: right, lines: 1}

  sheet:
    - {text: "{topic}", style: heading, lines: 1}
    - {text: "{story}", before: 17pt}
    - {text: "{instruction}", before: 17pt}
    - {show: maze, before: 14pt}
    - before: 8pt
      row:
        - {text: "{number}", style: note}
        - {text: "{id}", style: id, align: right, grow: 1}

  puzzle-page:
    - {space: 12pt}
    - row:
        - {part: name-line, grow: 2}
        - {part: date-line, grow: 1, before: 22pt}
    - {part: sheet, before: 30pt}

  shared-page:
    - {text: "{instruction}"}
    - {show: pieces, before: 20pt}

  puzzle:
    - {space: 10pt}
    - row:
        - {part: name-line, grow: 3}
        - {part: date-line, grow: 2, before: 12pt}
    - {part: sheet, before: 22pt}

  answer-page:
    - row:
        - {text: "{answers}", style: heading}
        - {text: "{title}", align: right, grow: 1, lines: 1, before: 20pt}
    - {rule: 1pt, before: 10pt}
    - {show: pieces, before: 18pt}

  answer:
    hug: true
    column:
      - {text: "{heading}", style: caption, align: left, lines: 1}
      - {text: "{day}", style: note, align: left, lines: 1, before: 5pt}
      - {text: "{pupils}", style: note, align: left, before: 5pt}
      - {show: maze, before: 7pt}
