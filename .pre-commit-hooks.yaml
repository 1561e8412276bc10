- id: canon-verify
  name: canon verify
  description: Checks the staged canon's seals and links, and looks for keys and tokens in it
  entry: canon verify --staged
  language: system
  files: (^|/)canon/
  pass_filenames: false
- id: canon-lint
  name: canon lint
  description: Checks documents against the team's decisions, terms and names
  entry: canon lint
  language: system
  types: [markdown]
  exclude: (^|/)canon/
  require_serial: true
