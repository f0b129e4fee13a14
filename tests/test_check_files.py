"""The lint that compiles each file alone finds a missing #include, whichever headers it has precompiled."""

import json
import re
import shutil
import subprocess
import sys

from harness import CHECKOUT, skip_for_want_of

# The script precompiles a header of this name, once two files include it.
UNITS = '#include "base/units.hpp"\n'


def test_a_missing_include_is_found_in_a_source_in_a_header_and_after_a_pass(tmp_path):
    def failing(files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        done = subprocess.run([sys.executable, CHECKOUT / "scripts/check_files.py", ".", *tmp_path.rglob("*.[ch]pp")],
                              cwd=tmp_path, capture_output=True, text=True)
        found = set(re.findall(r"(\w+\.[ch]pp) does not compile on its own", done.stderr))
        assert done.returncode == bool(found), done.stderr
        return found

    if not shutil.which("clang++-19"):
        skip_for_want_of("clang++-19")
    (tmp_path / "base").mkdir()
    (tmp_path / "compile_commands.json").write_text(json.dumps([{"command": f"c++ -I{tmp_path}"}]))
    assert failing({
        "base/units.hpp": "#pragma once\nstruct Bytes {};\n",
        "right.cpp": UNITS + "Bytes size;\n",
        "source.cpp": "Bytes size;\n",
        "header.hpp": "Bytes size();\n",
        "header.cpp": '#include "header.hpp"\n' + UNITS,
        "second.hpp": "Count count();\n",
        "count.hpp": "struct Count {};\n",
        "second.cpp": '#include "count.hpp"\n#include "second.hpp"\n',
        "first.hpp": "Count count();\n",
        "first.cpp": '#include "first.hpp"\n#include "count.hpp"\n',
    }) == {"source.cpp", "header.hpp", "second.hpp", "first.cpp"}
    assert "right.cpp" in failing({"base/units.hpp": "#pragma once\n"})
