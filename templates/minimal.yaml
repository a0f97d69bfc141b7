# The maze and little else: plain sans-serif type, set to the left, with no rules or ornaments.
# What is not set here comes from the classic design, which `mazepress init --template classic` copies out.
based-on: classic

page: {top: 0.75in, bottom: 0.65in, inner: 0.85in, outer: 0.75in, gap: 0.4in}

maze: {wall-weight: 0.85}

cover: {color: bone, accent: signal, pattern-color: none}

fonts:
  text: Noto Sans
  display: Noto Sans

colors:
  bone: "#f2efe8"
  panel: "#f2efe8"
  on-ground: "#1a1a1a"
  on-accent: white
  coal: "#1a1a1a"
  signal: "#ee3d23"

styles:
  text: {size: 12pt, least: 9pt, leading: 1.6}
  title: {size: 50pt, least: 16pt, bold: true, leading: 1.08}
  subtitle: {size: 17pt, least: 10pt, color: quiet}
  author: {size: 14pt, least: 9pt, bold: true}
  section: {size: 34pt, least: 14pt, bold: true, leading: 1.12}
  numeral: {size: 150pt, least: 30pt, bold: true, color: faint}
  page-heading: {size: 24pt, least: 12pt, bold: true}
  heading: {size: 13pt, least: 9pt, bold: true}
  caption: {size: 12pt, least: 8pt, bold: true}
  entry: {size: 13pt, least: 9pt}
  label: {size: 9pt, color: quiet}
  note: {size: 9pt, color: quiet}
  marker: {size: 9pt}
  folio: {size: 9pt, least: 8pt, bold: true}
  cover-title: {size: 80pt, least: 20pt, bold: true, leading: 1, color: coal}
  cover-display: {size: 100pt, least: 20pt, bold: true, leading: 1, color: coal}
  cover-subtitle: {size: 21pt, least: 11pt, color: coal}
  cover-author: {size: 17pt, least: 10pt, bold: true, color: coal}
  cover-note: {size: 17pt, least: 9pt, bold: true, color: signal}
  cover-heading: {size: 30pt, least: 14pt, bold: true, color: coal}
  blurb: {size: 16pt, least: 8pt, leading: 1.55, color: coal}
  spine: {size: 16pt, bold: true, color: coal}

parts:
  ornament: {space: 0}

  page-heading: {text: "{heading}", style: page-heading, align: left}

  title-page:
    - {space: 1in}
    - {text: "{title}", style: title, align: left, lines: 3}
    - {text: "{subtitle}", style: subtitle, align: left, before: 0.4in}
    - {space: 0, grow: 1}
    - {text: "{author}", style: author, align: left}
    - {show: pattern, height: 0.6in, cell: 0.2in, weight: 0.7, before: 0.35in}

  how-to-play-page:
    - {space: 0.4in}
    - {text: "{how-to-play}", style: page-heading, align: left}
    - {text: "{rules}", unless: "{examples}", align: left, before: 0.4in, width: 0.75}
    - {show: example, needs: "{examples}", before: 0.4in}
    - {show: example, unless: "{examples}", height: 3.6in, width: 0.62, align: left, before: 0.4in}
    - {text: "{answers-hint}", needs: "{answer-count}", align: left, before: 0.4in, width: 0.75}

  contents-page:
    - {space: 0.4in}
    - {text: "{contents}", style: page-heading, align: left}
    - {show: contents, before: 0.2in}

  divider:
    - {space: 1in}
    - {text: "{section-number}", style: numeral, align: left}
    - {text: "{section}", style: section, align: left, before: 0.45in, lines: 3}
    - {text: "{maze-range}", style: subtitle, align: left, before: 0.3in}

  puzzle-page:
    - hug: true
      middle: true
      grow: 1
      column:
        - row:
            - {text: "{heading}", style: heading, align: left, grow: 1, lines: 1}
            - {stars: 9pt, before: 8pt}
        - {text: "{story}", before: 14pt}
        - {text: "{instruction}", needs: "{lesson}", before: 14pt}
        - {show: maze, before: 14pt}
    - before: 20pt
      mirror: true
      row:
        - {text: "{id}", style: id, align: inner, grow: 1}
        - {text: "{answer-on-page}", style: note, link: answer, before: 8pt}
        - {part: folio, grow: 1, before: 8pt}

  answer-page:
    - {show: pieces}
    - before: 20pt
      align: outer
      mirror: true
      row:
        - {text: "{answers}", style: label}
        - {text: "{page}", style: folio, before: 10pt}

  cover-maze: {show: pattern, cell: 0.3in, weight: 1.1, color: coal, accent: signal}

  cover-wall: {show: pattern, cell: 0.3in, weight: 1.1, color: coal, fill: cover-color, bleed: true}

  cover-front:
    - {text: "{title}", style: cover-title, align: left, lines: 2}
    - {text: "{subtitle}", style: cover-subtitle, align: left, before: 0.36in, lines: 2}
    - {part: cover-hero, before: 0.45in}
    - {part: cover-badges, align: left, hug: true, before: 0.3in}
    - before: 0.3in
      row:
        - {text: "{author}", style: cover-author, align: left, grow: 1, lines: 1}
        - {text: "{cover-note}", style: cover-note, lines: 1, before: 16pt}

  cover-back:
    - {text: "{title}", style: cover-heading, align: left, lines: 2}
    - {text: "{blurb}", style: blurb, align: left, before: 0.45in, width: 0.85}
    - {space: 0.4in, grow: 1}
    - {show: samples, height: 2.85in, color: coal}
    - {space: 0.3in}
