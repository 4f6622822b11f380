import json
import os
import resource
import shutil
import socket
import subprocess
import sys
import zipfile
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from xml.etree import ElementTree

import pytest

import game
from tests.programs import ROOT, YUKON, program, refusal, serving, yukon
from tests.tools.pages_server import as_sent, offline_bytes
from yukon.build.first_deals import FIRST_DEALS
from yukon.build.languages import LANGUAGES
from yukon.build.paths import fingerprint


@pytest.fixture
def taken_port():
    """Bound but not listening: nothing else can use it, and a connection to it is refused."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.sampled(6)
def test_each_language_keeps_to_its_budgets(site, code):
    language = LANGUAGES[code]
    assert offline_bytes(site, language) <= 6_200_000
    names = ("app", "style", "roboto", f"words-{code}")
    shared = [next(site.glob(f"assets/{name}-*")) for name in names]
    for slug in game.GAMES:
        # A shared link leads to the English page, and that to the player's own.
        pages = {site / folder / slug / "index.html" for folder in ("", language.folder)}
        first = [
            *shared,
            *pages,
            site / "icons" / "icon-32.png",
            site / "first-deals" / f"{slug}.json",
        ]
        assert sum(len(as_sent(file)) for file in first) <= (
            120_000 if language.folder else 110_000
        )


def test_the_recordings_are_small_and_are_not_kept(site):
    recordings = list(site.glob("recordings/*"))
    assert len(recordings) == sum(map(len, FIRST_DEALS.values()))
    assert max(len(as_sent(file)) for file in recordings) <= 60_000
    assert "recordings/" not in (site / "sw.js").read_text()


def test_the_manifest_keeps_the_address_by_which_installed_apps_are_known(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (manifest["start_url"], "id" in manifest) == ("./?resume", False)
    assert {each["form_factor"] for each in manifest["screenshots"]} == {"narrow", "wide"}
    assert all((site / each["src"]).exists() for each in manifest["screenshots"])


def test_the_browser_gets_game_alone_as_bytecode(site):
    [wheel] = site.glob("assets/*/game-*.whl")
    names = [name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name]
    assert "game/page/bridge.pyc" in names
    assert [name for name in names if name.startswith("game/words")] == []
    assert [name for name in names if name.endswith(".py") or not name.startswith("game/")] == []
    lock = json.loads((wheel.parent / "pyodide-lock.json").read_bytes())
    assert [package["file_name"] for package in lock["packages"].values()] == [wheel.name]


def test_a_folder_of_someone_elses_is_refused_and_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    assert "did not make it" in refusal("build", "--out", tmp_path)
    assert "is a file" in refusal("build", "--out", tmp_path / "thesis.txt")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["years of work"]


@pytest.mark.parametrize("out", ["x" * 300, "loop/site", "file/site"], ids=["long", "loop", "file"])
def test_a_path_that_cannot_be_used_is_named(tmp_path, out):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "file").touch()
    assert str(tmp_path) in refusal("build", "--out", tmp_path / out)


@pytest.mark.usefixtures("site")
@pytest.mark.slow
def test_a_disk_with_no_room_is_named(tmp_path):
    def allow_only_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [*YUKON, "build", "--out", tmp_path]
    done = subprocess.run(
        command, capture_output=True, text=True, preexec_fn=allow_only_small_files
    )
    assert done.returncode
    assert "File too large" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_building_again_replaces_only_its_own_files(site, tmp_path):
    out = shutil.copytree(site, tmp_path / "site")
    marker = json.loads((out / ".yukon-site").read_bytes())
    (out / ".yukon-site").write_text(json.dumps({"files": [*marker["files"], "assets/old.js"]}))
    for name in ("assets/old.js", "CNAME"):
        (out / name).touch()
    assert yukon("build", "--out", out, "--url", "https://example.org/cards").returncode == 0
    assert (out / "CNAME").exists()
    assert fingerprint(out / "assets") == fingerprint(site / "assets")
    page = (out / "yukon" / "index.html").read_text("utf-8")
    assert 'content="https://example.org/cards/previews/yukon.jpg"' in page
    listed = [each.text for each in ElementTree.parse(out / "sitemap.xml").iterfind(".//{*}loc")]
    assert listed[:2] == ["https://example.org/cards/", "https://example.org/cards/puzzles/"]
    assert "https://example.org/cards/de/yukon/" in listed
    assert len(listed) == (len(game.GAMES) + 5) * len(LANGUAGES)


def test_a_missing_node_is_named(tmp_path):
    assert "needs Node.js 20" in refusal("build", "--out", tmp_path, PATH="")


@pytest.mark.slow
def test_a_missing_network_is_named(tmp_path, taken_port):
    said = refusal(
        *("build", "--out", tmp_path / "site"),
        YUKON_CACHE=str(tmp_path / "cache"),
        npm_config_cache=str(tmp_path / "npm"),
        npm_config_registry=f"http://127.0.0.1:{taken_port}/",
        npm_config_noproxy="127.0.0.1",
    )
    assert "the first build needs the network" in said
    assert "ECONNREFUSED" in said


def test_a_taken_port_is_named(taken_port):
    assert f"Port {taken_port} is already in use" in refusal("serve", "--port", taken_port)


@pytest.mark.usefixtures("site")
@pytest.mark.slow
def test_serve_answers_on_loopback():
    with serving(YUKON) as address:
        assert address.startswith("http://127.0.0.1:")
        assert b"About Queenie" in urlopen(f"{address}queenie/").read()
        with pytest.raises(HTTPError) as missing:
            urlopen(f"{address}nowhere")
        assert (missing.value.code, b"not in the deck" in missing.value.read()) == (404, True)


@pytest.mark.usefixtures("site")
@pytest.mark.slow
def test_serve_replaces_a_browsers_copy_of_a_later_build():
    held = {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    with serving(YUKON) as address:
        assert b"About Queenie" in urlopen(Request(f"{address}queenie/", headers=held)).read()
        assert b"unregister" in urlopen(Request(f"{address}sw.js", headers=held)).read()


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_builds_the_same_site(site, tmp_path, source):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    environment = os.environ | {"YUKON_CACHE": str(tmp_path / "cache"), "PYTHONPATH": ""}
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "venv")
    if source == "wheel":
        run(programs / "pip", "wheel", "--quiet", "--no-deps", ROOT)
        run(programs / "pip", "install", "--quiet", *tmp_path.glob("*.whl"))
    else:
        git = (program("git"), "--git-dir=project.git", f"--work-tree={ROOT}")
        run(git[0], "init", "--quiet", "--bare", "project.git")
        run(*git, "add", "--all")
        run(*git, "-c", "user.name=Test", "-c", "user.email=test@localhost", "commit", "-qm", "All")
        run(programs / "pip", "install", "--quiet", f"git+{(tmp_path / 'project.git').as_uri()}")
    run(programs / "yukon", "build", "--out", "built")
    assert (tmp_path / "built" / "sw.js").read_text() == (site / "sw.js").read_text()
    with serving([programs / "yukon"], cwd=tmp_path, env=environment) as address:
        assert b"About Rushdike" in urlopen(f"{address}rushdike/").read()


@pytest.mark.slow
def test_the_workflows_pass_actionlint():
    workflows = list(ROOT.glob(".github/workflows/*.yml"))
    assert len(workflows) == 2
    subprocess.run([program("actionlint"), *workflows], check=True)
