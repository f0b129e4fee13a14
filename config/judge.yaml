# The judge's own limits, with their defaults. To change one, put it in config/judge.yaml in your workspace;
# that file need hold only `format` and what it changes.
format: 1

limits:
  source_size: 512KiB       # one solution file
  output_size: 64MiB        # what a program may print in one test
  input_size: 256MiB        # one input file

  compile_time: 30s
  compile_memory: 2GiB      # summed over the compiler's processes
  binary_size: 64MiB        # all that the compiler produces
  compile_log_size: 64KiB   # kept; the middle of a longer log is dropped

  yaml_size: 1MiB           # a spec or a config file
  yaml_depth: 32
  grid_cells: 25000000      # in one grid; all the cases of an input may have four times this
  tests: 2000               # in one problem

  archive_size: 2GiB        # a zip, unpacked
  archive_entries: 50000

  cache_size: 2GiB          # past this, what was used longest ago is deleted
