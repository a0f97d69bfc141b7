# For young solvers: early-reader letters, curvy walls, and a little picture at each end.
# What is not set here comes from the classic design, which `mazepress init --template classic` copies out.
based-on: classic

defaults:
  style: rounded
  start-image: [mouse, bee, rocket, rabbit, key]
  finish-image: [cheese, flower, planet, carrot, treasure]

edition-2-defaults:
  cover-design: scene

page: {top: 0.6in, bottom: 0.55in, inner: 0.8in, outer: 0.6in, least-type: 10pt}

maze: {wall-color: ink, marker-color: berry, solution-color: berry}

cover: {color: sky, accent: sun, pattern-color: sky-walls, cell: 0.55in, walls: rounded, weight: 1.8}

fonts:
  text: Andika
  display: Andika

colors:
  ink: "#1f2a56"
  quiet: "#4a5273"
  faint: "#b4ccdc"
  pale: "#c9e6f7"
  berry: "#e0364f"
  sun: "#ffd23f"
  amber: "#e08600"
  sky: "#18a5df"
  panel: "#18a5df"
  on-ground: white
  on-accent: "#1f2a56"
  sky-walls: "#33b3e8"

styles:
  text: {size: 19pt, least: 12pt, leading: 1.5, color: ink}
  title: {size: 60pt, least: 18pt, bold: true, leading: 1.1, color: ink}
  subtitle: {size: 22pt, least: 12pt, color: quiet}
  author: {size: 20pt, least: 11pt, bold: true, color: ink}
  section: {size: 52pt, least: 16pt, bold: true, leading: 1.1, color: ink}
  page-heading: {size: 40pt, least: 15pt, bold: true, leading: 1.15, color: ink}
  heading: {size: 27pt, least: 11pt, bold: true, color: ink}
  badge: {size: 13pt, least: 10pt, bold: true, color: ink}
  story: {size: 25pt, least: 13pt, bold: true, color: ink}
  hint: {size: 15pt, least: 11pt, leading: 1.25, color: ink}
  caption: {size: 18pt, least: 10pt, bold: true, color: ink}
  entry: {size: 21pt, least: 11pt, bold: true, color: ink}
  label: {size: 13pt, least: 8pt, color: quiet}
  note: {size: 12pt, least: 8pt, color: quiet}
  marker: {size: 14pt, least: 10pt, bold: true}
  folio: {size: 13pt, least: 9pt, bold: true, color: ink}
  cover-title: {size: 84pt, least: 22pt, bold: true, leading: 1.02, color: sun}
  cover-display: {size: 104pt, least: 22pt, bold: true, leading: 1, color: white}
  cover-subtitle: {size: 24pt, least: 11pt, bold: true, color: white}
  cover-author: {size: 23pt, least: 11pt, bold: true, color: white}
  cover-note: {size: 21pt, least: 10pt, bold: true, color: ink}
  cover-heading: {size: 40pt, least: 15pt, bold: true, leading: 1.1, color: berry}
  blurb: {size: 19pt, least: 9pt, leading: 1.45, color: ink}
  spine: {size: 18pt, bold: true, color: white}

parts:
  folio:
    align: outer
    mirror: true
    middle: true
    row:
      - {text: "{section}", style: label, lines: 1}
      - {text: "{page}", style: folio, fill: pale, padding: 8pt, radius: 20pt, before: 9pt}

  ornament: {show: pattern, shape: star, walls: rounded, height: 2.4in, cell: 0.17in, weight: 1.5, color: sky}

  title-page:
    border: 6pt
    color: faint
    radius: 0.5in
    padding: 0.5in
    column:
      - {space: 0, grow: 1}
      - {text: "{title}", style: title, lines: 3}
      - {text: "{subtitle}", style: subtitle, before: 0.45in}
      - {show: pattern, height: 4.4in, width: 0.9, cell: 0.5in, walls: rounded, markers: true, color: sky, before: 0.6in}
      - {text: "{author}", style: author, before: 0.5in}
      - {space: 0, grow: 1}

  divider:
    border: 6pt
    color: faint
    radius: 0.5in
    padding: 0.5in
    column:
      - {space: 0, grow: 2}
      - {text: "{numbered-section}", style: author, fill: pale, padding: 14pt, radius: 30pt, hug: true}
      - {text: "{section}", style: section, before: 0.5in, lines: 3}
      - {part: ornament, before: 0.6in}
      - {text: "{maze-range}", style: subtitle, before: 0.5in}
      - {space: 0, grow: 2}

  puzzle-page:
    - needs: "{story}"
      column:
        - middle: true
          row:
            - {text: "{heading}", style: badge, fill: pale, padding: 8pt, radius: 20pt, hug: true, lines: 1}
            - {space: 0, grow: 1}
            - {stars: 17pt, color: amber, accent: pale}
        - {text: "{story}", style: story, lines: 1, before: 11pt}
        - {text: "{instruction}", style: hint, needs: "{lesson}", before: 11pt}
    - unless: "{story}"
      fill: pale
      radius: 30pt
      padding: 15pt
      middle: true
      row:
        - {space: 6pt}
        - {text: "{heading}", style: heading, align: left, grow: 1, lines: 1}
        - {stars: 21pt, color: amber, accent: white, before: 8pt}
        - {space: 4pt}
    - {text: "{instruction}", needs: "{lesson}", unless: "{story}", before: 14pt}
    - {show: maze, before: 14pt}
    - before: 12pt
      mirror: true
      middle: true
      row:
        - {text: "{id}", style: id, align: inner, grow: 1}
        - {text: "{answer-on-page}", style: note, link: answer, before: 8pt}
        - {part: folio, grow: 1, before: 8pt}

  answer-page:
    - {text: "{answers}", style: heading, fill: pale, radius: 30pt, padding: 15pt}
    - {show: pieces, before: 22pt}
    - {text: "{page}", style: folio, align: outer, fill: pale, padding: 8pt, radius: 20pt, hug: true, before: 12pt}

  certificate-page:
    border: 10pt
    color: amber
    radius: 0.5in
    padding: 0.55in
    column:
      - {space: 0, grow: 1}
      - {text: "{closing-heading}", style: section, color: berry, lines: 1}
      - {part: ornament, before: 0.4in}
      - {text: "{certifies}", style: subtitle, before: 0.45in}
      - {blank: "", width: 0.9, before: 0.8in}
      - {text: "{certified}", style: subtitle, before: 0.4in}
      - {text: "{title}", style: heading, before: 0.3in, lines: 2}
      - {space: 0.4in, grow: 1}
      - {blank: "{date-line}", width: 0.55}

  cover-maze: {show: pattern, cell: 0.56in, walls: rounded, weight: 1.15, markers: true, color: ink, accent: berry,
               fill: white, border: 6pt, radius: 0.5in, padding: 0.22in}

  cover-wall: {show: pattern, cell: 0.62in, walls: rounded, weight: 1.7, color: cover-accent, fill: cover-color, bleed: true}

  cover-front:
    - {space: 0.1in}
    - {text: "{title}", style: cover-title, accent: ink, lines: 2}
    - {text: "{subtitle}", style: cover-subtitle, fill: berry, padding: 15pt, radius: 40pt, hug: true, lines: 1, before: 0.36in}
    - {part: cover-hero, before: 0.3in}
    - {part: cover-badges, before: 0.24in}
    - before: 0.28in
      middle: true
      row:
        - {text: "{cover-note}", style: cover-note, fill: sun, padding: 14pt, radius: 40pt, lines: 1}
        - {text: "{author}", style: cover-author, align: right, grow: 1, lines: 1, before: 16pt, needs: "{author}"}

  cover-back:
    - fill: white
      border: 6pt
      color: ink
      radius: 0.5in
      padding: 0.5in
      grow: 1
      middle: true
      column:
        - {text: "{title}", style: cover-heading, lines: 2}
        - {text: "{blurb}", style: blurb, before: 0.42in}
        - {show: samples, height: 2.4in, color: ink, accent: "#fff0b3", radius: 14pt, before: 0.45in}
        - {text: "{cover-note}", style: cover-note, fill: sun, padding: 14pt, radius: 40pt, hug: true, lines: 1, before: 0.35in}
