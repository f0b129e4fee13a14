import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from daemon import Daemon
from harness import BUILD, ENGINE, SANITIZED, SANITIZER_REPORTS, Judge

ORDINARY_UID = 61234  # which needs no account
HOME = pytest.StashKey()
LONGEST_FILES = ("test_catalogue.py", "test_explain.py", "test_verdicts_rust_go_kotlin.py", "test_limits.py")


def home_of(config):
    """Made when it is first asked for. Workers get the one that their main process made, and so share a cache."""
    if hasattr(config, "workerinput"):
        return Path(config.workerinput["home"])
    if HOME not in config.stash:
        folder = config.stash[HOME] = Path(tempfile.mkdtemp(prefix="gridjudge-tests-", dir="/tmp"))
        config.add_cleanup(lambda: shutil.rmtree(folder))
        folder.chmod(0o755)
        if installed := os.environ.get("GRIDJUDGE_INSTALLED_IN"):
            (folder / "prefix").symlink_to(installed)
        else:
            subprocess.run(["cmake", "--install", BUILD, "--prefix", folder / "prefix"], check=True,
                           stdout=subprocess.DEVNULL)
    return config.stash[HOME]


def pytest_configure(config):
    os.umask(0o022)
    if hasattr(config, "workerinput"):
        # A daemon judges at a lower priority than its own, so the other worker's programs would take most of the cores
        # from it. Here only one lower priority is left, and it gets almost the same share.
        os.nice(max(0, 18 - os.nice(0)))


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["home"] = str(home_of(node.config))


def pytest_collection_modifyitems(items):
    """The longest files start first, so that the workers finish at about the same time."""
    items.sort(key=lambda item: item.path.name not in LONGEST_FILES)


@pytest.fixture(scope="session")
def home(pytestconfig):
    """A folder that any user can reach, as the checkout may not be, with the program installed in it."""
    return home_of(pytestconfig)


@pytest.fixture(autouse=SANITIZED)
def no_sanitizer_report():
    """From any process that ran during the test, whatever the test made of its exit status."""
    def sizes():
        return {path: path.stat().st_size for path in Path(SANITIZER_REPORTS).iterdir()}

    before = sizes()
    yield
    reports = [path.read_bytes()[before.get(path, 0):] for path, size in sizes().items() if size > before.get(path, 0)]
    if reports:
        pytest.fail(b"\n".join(reports).decode(errors="replace"), pytrace=False)


def make_judge(home, uid, options=()):
    # Like a real home folder, this is closed to everyone else, root's guests included.
    own = home / f"user-{uid}"
    own.mkdir(mode=0o700, exist_ok=True)
    workspace = Path(tempfile.mkdtemp(dir=own))
    for folder in (own, workspace):
        os.chown(folder, uid, -1)
    return Judge(home / "prefix/bin/gridjudge", workspace, own / "cache", uid, options)


def pytest_generate_tests(metafunc):
    if marker := metafunc.definition.get_closest_marker("engines"):
        metafunc.parametrize("engine", marker.args)


@pytest.fixture
def engine():
    """Unless the test is marked with its own."""
    return ENGINE


@pytest.fixture
def judge(home, engine):
    """As whoever runs the tests, in a workspace of its own, with a cache that all tests share."""
    made = make_judge(home, os.getuid())
    made.engine = engine
    return made


@pytest.fixture(params=["root", "user"])
def anyone(request, home):
    if request.param == "root" and os.getuid() != 0:
        pytest.skip("the tests are not run as root")
    return make_judge(home, ORDINARY_UID if request.param == "user" and os.getuid() == 0 else os.getuid())


def host_lacks(mechanism, complaint):
    """So that a sandbox that we have broken fails its tests, rather than skipping them."""
    if mechanism == "landlock":
        return "failed to use Landlock" in complaint
    attempt = ["unshare", "--user", "--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "true"]
    guest = {"user": ORDINARY_UID} if os.getuid() == 0 else {}
    return subprocess.run(attempt, cwd="/", capture_output=True, **guest).returncode != 0


def confine(judge, mechanism):
    judge.options = ("--sandbox", mechanism)
    result = judge("problem", "tests", judge.one_test(), "--out", "probe-tests")
    if "no sandbox works on this machine" in result.err and host_lacks(mechanism, result.err):
        pytest.skip(result.err.splitlines()[-1])
    assert result.status == 0, result
    return judge


@pytest.fixture(params=["namespaces", "landlock"])
def confined(request, anyone):
    """As each kind of user, in each kind of sandbox that this host has."""
    return confine(anyone, request.param)


@pytest.fixture(params=["namespaces", "landlock"])
def boxed(request, judge):
    """The same as one user only, for what is slow."""
    return confine(judge, request.param)


@pytest.fixture
def open_folder(home):
    """Anyone may read and write here, so that only the sandbox keeps a guest out."""
    folder = Path(tempfile.mkdtemp(dir=home))
    folder.chmod(0o777)
    return folder


@pytest.fixture
def idle_daemon(judge):
    """Not yet started, so that a test can configure it first."""
    made = Daemon(judge)
    yield made
    made.stop(signal.SIGKILL)
    made.store.discard()


@pytest.fixture
def daemon(idle_daemon):
    return idle_daemon.start()


@pytest.fixture(autouse=True)
def contests_end_with_their_test(request):
    """A club's contests share problems, and a submission counts in every running contest that its author is in."""
    club = request.getfixturevalue("club") if "club" in request.fixturenames else None
    began = time.time()
    yield
    if club:
        club.end_contests(made_since=began)
