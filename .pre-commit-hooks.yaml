- id: canon-verify
  name: canon verify
  description: Checks the staged canon's seals and links, and looks for keys and tokens in it
  entry: canon verify --staged
  language: system
  files: (^|/)canon/
  pass_filenames: false
