site_name: oddsbook
site_description: Exact odds for dice and card games
copyright: Tables are CC0 and code is MIT. Games are named only to say what the odds are for.
docs_dir: site
site_dir: build/site
# Addresses end in .html, so that the site works from the disk.
use_directory_urls: false

theme:
  name: material
  # A web font or a repo_url would send requests outside the site.
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - navigation.indexes
    - navigation.prune
    - navigation.tabs
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/theme-light-dark, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Follow the system }

plugins:
  # For plain MkDocs: adds the generated pages, and puts their sections in front of the nav below.
  - oddsbook

markdown_extensions:
  - attr_list
  - tables
  - toc
  - pymdownx.highlight
  - pymdownx.superfences

extra:
  generator: false

extra_css:
  - assets/css/theme.css
  - assets/css/tables.css
  - assets/css/lookup.css
  - assets/css/search.css

extra_javascript:
  - assets/js/tables.js
  - assets/js/theme.js
  - assets/js/offline.js
  - assets/js/search.js

validation:
  anchors: warn

nav:
  - Manual:
      - manual/index.md
      - manual/tutorial.md
      - manual/commands.md
      - manual/notation.md
      - manual/rolls.md
      - manual/points.md
      - manual/rounds.md
      - manual/decks.md
      - manual/dominion.md
      - manual/cards.md
      - manual/games.md
      - manual/from-a-rule.md
      - manual/grids.md
      - manual/hosting.md
      - manual/python.md
      - manual/data.md
      - manual/verify.md
      - manual/limits.md
      - manual/benchmarks.md
      - manual/contributing.md
