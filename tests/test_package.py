"""The Debian package, made from the build at hand, and what `cmake --install` leaves under a prefix."""

import os
import re
import shutil
import subprocess

import pytest

from daemon import Daemon
from harness import BUILD, CHECKOUT, SANITIZED


def output_of(*words):
    return subprocess.check_output(words, text=True)


@pytest.fixture(scope="module")
def deb(home):
    if os.environ.get("GRIDJUDGE_INSTALLED_IN") or not shutil.which("dpkg-shlibdeps"):
        pytest.skip("the package is made from build/, on Debian")
    subprocess.run(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", home / "package"], check=True,
                   umask=0o077, env={**os.environ, "DEBFULLNAME": "", "DEBEMAIL": "packages@example.org"})
    [made] = (home / "package").glob("*.deb")
    return made


@pytest.fixture(scope="module")
def unpacked(deb, home):
    subprocess.run(["dpkg-deb", "--extract", deb, home / "unpacked"], check=True)
    return home / "unpacked"


def packages_in(deb, field):
    return {entry.split()[0] for entry in output_of("dpkg-deb", "--field", deb, field).split(",")}


def test_the_package_is_named_for_the_version_and_for_whoever_made_it(deb, judge):
    version = re.fullmatch(r"gridjudge (\d+\.\d+\.\d+)\n", judge("--version").out)[1]
    assert deb.name == f"gridjudge_{version}_{output_of('dpkg', '--print-architecture').strip()}.deb"
    assert output_of("dpkg-deb", "--field", deb, "Maintainer") == "The gridjudge authors <packages@example.org>\n"


def test_it_depends_on_what_is_linked_and_on_what_is_run_or_served(deb):
    depends = packages_in(deb, "Depends")
    assert {"libc6", "libseccomp2", "libsqlite3-0", "libpq5"} <= depends  # the second is the launcher's alone
    assert {"g++", "python3", "pandoc", "libjs-codemirror", "libjs-katex", "tzdata"} <= depends
    assert not [name for name in depends if "boost" in name or name.endswith("-dev")]
    assert {"default-jdk-headless", "pypy3"} <= packages_in(deb, "Recommends")
    assert "nodejs" in packages_in(deb, "Suggests")


def test_its_files_are_where_debian_looks_for_them(unpacked):
    for path in ["man/man1/gridjudge.1.gz", "man/ko/man1/gridjudge.1.gz", "bash-completion/completions/gridjudge",
                 "zsh/vendor-completions/_gridjudge", "fish/vendor_completions.d/gridjudge.fish",
                 "cmake/gridjudge/gridjudge-config.cmake", "doc/gridjudge/changelog.gz",
                 "doc/gridjudge/third-party/libcli11-dev.txt.gz", "gridjudge/config/runners/fork_server.c",
                 "gridjudge/config/runners/jvm/Runner.java", "doc/gridjudge/third-party/tree-sitter-java.txt.gz"]:
        assert (unpacked / "usr/share" / path).stat().st_size > 0
    assert (unpacked / "usr/share/doc/gridjudge/copyright").read_text().startswith((CHECKOUT / "LICENSE").read_text())
    [unit] = unpacked.glob("**/lib/systemd/system/*")
    account = re.search("^User=(.*)", unit.read_text(), re.MULTILINE)[1]
    assert f"\nu {account} " in (unpacked / "usr/lib/sysusers.d/gridjudge.conf").read_text()


def test_its_files_are_roots_and_open_to_all_and_none_leads_back_to_the_checkout(deb, unpacked):
    listed = {tuple(line.split()[:2]) for line in output_of("dpkg-deb", "--contents", deb).splitlines()}
    assert listed == {(mode, "root/root") for mode in ("drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--")}
    assert str(CHECKOUT) not in (unpacked / "usr/share/cmake/gridjudge/gridjudge-config.cmake").read_text()


@pytest.mark.parametrize("anyone", ["user"], indirect=True)
def test_an_ordinary_user_grades_and_serves_with_it(unpacked, anyone):
    anyone.program = unpacked / "usr/bin/gridjudge"
    solution = unpacked / "usr/share/gridjudge/submissions/maze-route/accepted/bfs.cpp"
    assert anyone("grade", "maze-route", solution, "--json").json["verdict"] == "AC"
    daemon = Daemon(anyone)
    try:
        daemon.start("--workers", "0")
        assert "maze-route" in daemon.request("GET", "/").text
        assert daemon.request("GET", "/static/style.css").status == 200
    finally:
        daemon.stop()
        daemon.store.discard()


def test_solutions_could_not_include_the_grid_library_from_it(unpacked):
    hidden = unpacked / "usr/share/gridjudge"  # as test_containment.py shows
    assert set(unpacked.rglob("shortest_path.hpp")) == {hidden / "reference/gridjudge/shortest_path.hpp",
                                                        hidden / "builtins/shortest_path.hpp"}


def test_the_notices_name_every_library_that_is_linked(home):
    programs = [home / "prefix/bin/gridjudge", home / "prefix/libexec/gridjudge/gridjudge-launcher"]
    linked = set(re.findall(r"NEEDED.*\[(lib.*?)\.so", output_of("readelf", "--dynamic", *programs)))
    named = set(re.findall("`(lib.*?)`", (home / "prefix/share/doc/gridjudge/NOTICES.md").read_text()))
    assert "libseccomp" in linked
    assert linked - named <= ({"libresolv"} if SANITIZED else set())  # which a sanitizer's runtime brings
