# A tablet or a download: bookmarks, links between puzzles and answers, and no blank pages.
name: a screen
navigation: true
metadata: true
cover-margin: 0.25in
spine-per-page: 0.05mm
spine-clearance: 1.5mm
