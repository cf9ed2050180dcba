- id: slurmloom-check
  name: slurmloom check
  description: Checks Slurm's configuration. slurmloom must be on the PATH.
  entry: slurmloom check
  language: system
  # The folder of the design. It is checked whole, since an include may have any name.
  args: [.]
  pass_filenames: false
  always_run: true
