based-on: kids
defaults:
  per-page: 2
