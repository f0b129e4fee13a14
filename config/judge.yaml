# The judge's own settings, with their defaults. To change one, put it in config/judge.yaml in your workspace;
# that file needs only `format` and the keys that it changes.
format: 1

limits:
  source_size: 512KiB       # one solution file
  output_size: 64MiB        # what a program may print in one test
  input_size: 256MiB        # one input file or event feed
  time_scale: 1             # how many times slower this host is than the one that the limits were set on; `doctor` measures it

  compile_time: 30s
  compile_memory: 2GiB      # summed over the compiler's processes
  binary_size: 64MiB        # all files that the compiler produces
  compile_log_size: 64KiB   # the middle of a longer log is removed

  yaml_size: 1MiB           # a spec, a contest file, a roster or another config file
  yaml_depth: 32
  grid_cells: 25000000      # in one grid; all the cases of an input may have four times this
  tests: 2000               # in one problem

  archive_size: 2GiB        # a zip, unpacked
  archive_entries: 50000

  cache_size: 2GiB          # above this size, the least recently used entries are deleted

  upload_size: 64MiB        # a problem uploaded to the server, packed or unpacked
  run_input_size: 1MiB      # your own input, for a run on the server
  submissions_per_minute: 60   # for each user; runs are counted separately, with the same limit
  logins_per_minute: 10        # wrong passwords for one name from one address, in bursts of up to 20 times this; all names together get ten times as many
  waiting_per_user: 200        # submissions in the queue at once; the same limit applies to runs and to uploads

# The rest is for `serve`; see docs/server.md.
server:
  listen: 127.0.0.1:8080    # port 0 chooses any free port
  public_url: ""            # behind a proxy, the address that users see; with https, cookies are Secure
  trusted_proxies: []       # addresses whose X-Forwarded-For is trusted
  registration: open        # open, invite (by a link from an admin) or closed
  session: 720h             # how long a browser stays logged in
  timeout: 30s              # for a request's headers, for each 64 KiB of a body or reply, and for an idle connection
  connections: 4096         # at once; more are refused
  connections_per_address: 2048   # a whole class may share one address; trusted proxies have no such limit

queue:
  lease: 20s                # if a worker does not respond for this long, its jobs go to another worker
  tries: 3                  # a job that stops its worker this many times gets JE
  explain_budget: 30s       # for a counterexample, and again for its cause: the work of two idle cores in this time
  warm: true                # generate tests and precompiled headers while the queue is empty
