"""It behaves as a Python library should."""

import itertools
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import urllib.request
from pathlib import Path
from xml.etree import ElementTree

import pytest
import recrea
from recrea import hanoi, kaprekar, magic

COMMAND = Path(sys.executable).with_name("recrea")


def played():
    game = hanoi.Game(3)
    game.play("A C")
    return game


@pytest.mark.parametrize(
    "make",
    [
        played,
        lambda: played().position,
        lambda: hanoi.check(2, "A B, A B"),
        lambda: next(hanoi.generate(discs=3, seed=1)),
        lambda: kaprekar.census(3),
        lambda: magic.build(4),
        lambda: magic.complete("1/2 ? ?; ? 1 ?; ? ? ?"),
    ],
)
def test_results_compare_and_pickle(make):
    assert pickle.loads(pickle.dumps(make())) == make() != magic.build(3)
    assert " at 0x" not in repr(make())


def test_jupyter_gets_pictures():
    for thing in (magic.build(4), played(), played().position, kaprekar.steps(3524)):
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_an_error_has_the_command_line_s_message(lang, monkeypatch):
    monkeypatch.setenv("LANGUAGE", lang)
    monkeypatch.setenv("LC_ALL", f"{lang}.UTF-8")
    for work, words in [
        (lambda: magic.build(2), "magic build 2"),
        (lambda: hanoi.solve(3, pegs=99), "hanoi solve 3 --pegs 99"),
        (lambda: kaprekar.numbers(below=-1), "kaprekar numbers --below -1"),
    ]:
        with pytest.raises(recrea.InputError) as raised:
            work()
        done = subprocess.run([COMMAND, *words.split()], capture_output=True, text=True)
        assert done.returncode == 2 and done.stderr.strip().endswith(str(raised.value))
        assert pickle.loads(pickle.dumps(raised.value)).args == raised.value.args


def test_lists_are_lazy():
    assert len(list(itertools.islice(hanoi.solve(200), 100_000))) == 100_000
    assert next(magic.variants(magic.build(14))) == magic.build(14)


@pytest.mark.parametrize(
    "work",
    [
        lambda: kaprekar.census(200, summary=True),
        lambda: hanoi.Game("ABCD" * 4, to="DCBA" * 4).remaining,
    ],
)
def test_long_work_releases_the_gil_and_stops_on_ctrl_c(work):
    # A job started in the background inherits an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread could not run while the GIL is held.
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    assert hanoi.Game(3).remaining == 7


def test_numpy_is_optional():
    script = "import sys; sys.modules['numpy'] = None; from recrea import magic; "
    script += "assert magic.check(magic.build(5)).magic"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_path_is_a_file_and_a_string_is_not(tmp_path):
    path = tmp_path / "square.csv"
    path.write_text("8;1;6\n3;5;7\n4;9;2\n", encoding="utf-16")
    assert magic.check(path).magic
    with pytest.raises(recrea.InputError):
        magic.check(str(path))
    assert recrea.render("worksheet", "hanoi-kit", format="pdf").startswith(b"%PDF-")


def test_the_command_serves_the_playground(tmp_path):
    words = [COMMAND, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            address = server.stdout.readline().strip()
            asked = {"command": "hanoi count", "args": {"start": 5}, "format": "plain"}
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address + "api/v1/answer", json.dumps(asked).encode()) as reply:
                assert json.loads(reply.readlines()[-1])["result"] == "31\n"
        finally:
            server.terminate()
