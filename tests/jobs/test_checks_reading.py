"""How a runner's output is read, and which of a change's files count as its tests."""

import pytest

from bridge.workspace.checks.output import failed_tests, ran_no_test, sandbox_remedy
from bridge.workspace.checks.result import Check
from bridge.workspace.checks.suite import original_tests
from bridge.workspace.objects import FILE, Objects, Version

RUST = "fn a() {{ {} }}\n#[cfg(test)]\nmod tests {{ {} }}\n"


@pytest.mark.parametrize(
    ("none", "some"),
    [
        ("Ran 0 tests in 0.000s\n\nOK", "Ran 2 tests in 0.001s\n\nOK (skipped=1)"),
        ("Ran 2 tests in 0.001s\n\nOK (skipped=2)", "Ran 12 tests in 0.001s\n\nOK (skipped=1)"),
        ("\x1b[33m3 skipped, 1 warning in 0.01s\x1b[0m", "1 passed, 3 skipped in 0.01s"),
        ("=== no tests ran in 0.01s ===", "=== 10 passed in 0.01s ==="),
        ("ℹ tests 0\r\nℹ pass 0\r\n", "# pass 10"),
        ("  0 passing (1ms)", "  10 passing (1ms)"),
        ("No test files found, exiting with code 0", " Tests  4 passed (4)"),
        ("?   \tm/a\t[no test files]\nok  \tm/b\t0.1s [no tests to run]", "ok  \tm/c\t0.002s"),
        ("running 0 tests\ntest result: ok. 0 passed; 0 failed", "test result: ok. 3 passed; 0 failed"),
        ("[INFO] No tests to run.", "Tests run: 4, Failures: 0"),
    ],
)
def test_no_test_ran_only_if_no_runner_ran_any(none, some):
    assert [ran_no_test(output) for output in (none, some, f"{none}\n{some}")] == [True, False, False]


def test_failed_tests_are_named_without_their_times():
    output = "FAILED t.py::a - x\nFAILED (failures=1)\nnot ok 3 - b\n--- FAIL: C (0.1s)\ntest d ... FAILED\n✖ e (1.2ms)"
    assert failed_tests(output) == {"t.py::a", "b", "C", "d", "e"}


@pytest.mark.parametrize(
    ("output", "setting"),
    [
        ("Error: EROFS: read-only file system, mkdir '/home/u/.x'", "check_writable"),
        ("SHOP_URL is needed", "check_env"),
        ("KeyError: 'EDITOR'", "check_env"),
        ("getaddrinfo EAI_AGAIN example.invalid", "no network"),
        ("Cannot connect to the Docker daemon at unix:///var/run/docker.sock", "services"),
        ("assert EDITOR == 'vi'", None),
        ("connect ECONNREFUSED 127.0.0.1:99999", None),
    ],
)
def test_only_a_sign_of_the_sandbox_s_limits_has_a_remedy(monkeypatch, output, setting):
    monkeypatch.setenv("SHOP_URL", "x")
    monkeypatch.setenv("EDITOR", "x")
    remedy = sandbox_remedy("make test", output, {}, [])
    assert setting in remedy if setting else remedy is None


@pytest.mark.parametrize(
    ("path", "old", "new", "command", "counts"),
    [
        ("src/test/java/ATest.java", "a", None, "mvn test", True),
        ("lib/a.spec.ts", "a", "b", "npm test", True),
        ("tests/test_new.py", None, "a", "pytest", False),
        ("pytest.ini", None, "a", "pytest", True),
        ("new/conftest.py", None, "a", "pytest", False),
        ("src/lib/testing.py", "a", "b", "pytest", False),
        ("index.js", "a", "b", "node -c index.js", False),
        ("tools/check.py", "a", "b", "python tools/check.py", True),
        ("deploy.sh", "a", "b", "pytest", False),
        ("package.json", '{"version": "1"}', '\ufeff{"version": "2"}', "npm test", False),
        ("package.json", "{}", "{", "npm test", True),
        ("pyproject.toml", "[project]\nname = 'a'", "[project]\r\nname = 'b'", "pytest", False),
        ("pyproject.toml", "", "[tool.pytest.ini_options]\naddopts = '--co'", "pytest", True),
        ("src/lib.rs", RUST.format("", "x"), RUST.format("1", "x"), "cargo test", False),
        ("src/lib.rs", RUST.format("", "x"), RUST.format("1", ""), "cargo test", True),
    ],
)
def test_which_changes_alter_the_tests(tmp_path, path, old, new, command, counts):
    objects = Objects(tmp_path)
    objects.create("sha1")

    def version(text):
        return Version(FILE, objects.git.text("hash-object", "-w", "--stdin", stdin=text.encode()))

    before, after = (objects.tree({path: None if text is None else version(text)}) for text in (old, new))
    original = original_tests(objects, before, after, [command])
    assert (original.altered if original else []) == ([path] if counts else [])
    if counts:
        restored = objects.git.optional("cat-file", "blob", f"{original.tree}:{path}")
        assert restored == (RUST.format("1", "x").strip() if path.endswith(".rs") else old)


def test_a_check_of_format_1_is_given_its_state():
    stored = [
        (True, 0, ""),
        (False, 2, "Not run: x"),
        (False, None, "[stopped after 5 s]"),
        (False, None, "Not run: x"),
    ]
    checks = [dict(zip(("passed", "exit_code", "output_tail"), row, strict=True), command="c") for row in stored]
    assert [Check.from_json(check).state.value for check in checks] == ["passed", "failed", "timed-out", "not-run"]
