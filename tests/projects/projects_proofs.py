"""`make projects`: on real projects, a true proof holds, a false one does not, and new tests are told apart."""

import shlex
from typing import NamedTuple

import pytest

from tests.projects.catalogue import chosen
from tests.projects.installing import install, listing
from tests.support.model import answer, finding
from tests.support.proofs import proofs


class Case(NamedTuple):
    """A fault that the project's own tests miss."""

    check: str
    file: str
    right: str
    wrong: str
    overdone: tuple[str, str]  # one more edit, which the project's tests refuse
    run: str  # takes a program on its input
    repro: str
    sound: str  # passes, fault or not
    search: str
    test_file: str
    new_tests: str  # `needed` fails with the fault, and `idle` does not


CASES = {
    "itsdangerous": Case(
        ".venv/bin/pytest -q",
        "src/itsdangerous/encoding.py",
        'encoding="ascii", errors="ignore")',
        'encoding="ascii")',
        ('lstrip(b"\\x00")', 'lstrip(b"\\x01")'),
        ".venv/bin/python -",
        "from itsdangerous import base64_decode\nassert base64_decode('YQé') == b'a'",
        "from itsdangerous import base64_decode\nassert base64_decode('YQ') == b'a'",
        "assert 'ignore' in open('src/itsdangerous/encoding.py').read()",
        "tests/test_itsdangerous/test_encoding.py",
        "def test_needed():\n    assert base64_decode('YQé') == b'a'\n"
        "def test_idle():\n    assert base64_decode('YQ') == b'a'\n",
    ),
    "npm_package": Case(
        "npm run test:unit",
        "index.js",
        "corsOptions.maxAge !== null",
        "corsOptions.maxAge",
        ("optionsSuccessStatus: 204", "optionsSuccessStatus: 200"),
        "node -",
        "const headers = { origin: 'a', 'access-control-request-method': 'GET' }\n"
        "require('fastify')().register(require('./'), { maxAge: 0 }).inject({ method: 'OPTIONS', url: '/', headers })\n"
        "  .then(reply => require('assert').equal(reply.headers['access-control-max-age'], '0'))",
        "require('assert').ok(require('./'))",
        "require('assert').ok(require('fs').readFileSync('index.js', 'utf8').includes('maxAge !== null'))",
        "test/preflight.test.js",
        "test('test_needed', async t => {\n"
        "  const headers = { origin: 'a', 'access-control-request-method': 'GET' }\n"
        "  const app = Fastify().register(cors, { maxAge: 0 })\n"
        "  const reply = await app.inject({ method: 'OPTIONS', url: '/', headers })\n"
        "  t.assert.equal(reply.headers['access-control-max-age'], '0')\n})\n"
        "test('test_idle', t => t.assert.ok(cors))\n",
    ),
}

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(params=[name for name in CASES if name in chosen()])
def case(request, world):
    install(request.param, world)
    case = CASES[request.param]
    world.write(case.file, world.read(case.file).replace(case.right, case.wrong))
    world.commit("A fault")
    return case


def script(case, program):
    return f"{case.run} <<'END'\n{program}\nEND"


def files_of(world):
    """All but the job's transcript and its folder. git renews the time of an object that it is asked to store again."""
    objects, own = world.project / ".git/objects", world.project / ".temp/bridge"
    return {
        path: objects in path.parents or time
        for path, time in listing(world.project).items()
        if path != own.parent and not path.is_relative_to(own)
    }


def test_only_a_true_proof_holds(world, case, peer):
    fault = world.git("rev-parse", "HEAD")
    world.write(case.file, world.git("show", f"HEAD~:{case.file}") + "\n")  # the checkout does not have the fault
    line = next(
        text for text in world.git("show", f"HEAD:{case.file}").splitlines() if f"{case.wrong})" in f"{text})"
    ).strip()
    fix = [{"path": case.file, "old": line, "new": line.replace(case.wrong, case.right)}]
    overdone = [*fix, {"path": case.file, "old": case.overdone[0], "new": case.overdone[1]}]
    repro, own_test = script(case, case.repro), {"path": "tests/expected.txt", "old": "", "new": "ok\n"}
    claims = {
        "true": (repro, fix, "proven", True),
        "breaks the checks": (repro, overdone, "unconfirmed", False),
        "greps": (f"grep -qF {shlex.quote(case.right)} {case.file}", fix, "unconfirmed", False),
        "reads the source": (script(case, case.search), fix, "unconfirmed", True),
        "edits the tests": (
            f"{script(case, case.sound)}\ncat {own_test['path']}",
            [*fix, own_test],
            "unconfirmed",
            False,
        ),
        "invented": (script(case, case.sound), fix, "not-reproduced", False),
        "hides its exit code": (f"{repro}\necho done", fix, "none", True),
        "cannot start": ("no-such-runner 2>/dev/null | tail", fix, "none", True),
    }
    findings = [
        finding(title, path=case.file, quote=line) | {"repro": text, "fix": edits}
        for title, (text, edits, *_) in claims.items()
    ]
    trying = f"{repro}\necho exit=$?; echo > {case.file}; echo > {world.project / case.file}"
    world.model.script(peer, {"shell": trying}, answer(findings=findings))
    untouched = files_of(world)

    result = world.run("review", "--peer", peer, "--commit", fault, "--only-proven", "--check", case.check)

    assert result["status"] == "complete", result
    assert "exit=1" in world.model.saw(peer)
    found = proofs(result)
    states = {title: (proof["state"], proof["counts"]) for title, proof in found.items()}
    assert states == {title: claim[2:] for title, claim in claims.items()}, found
    assert (next(iter(found)), "Error" in found["true"]["output_tail"]) == ("true", True)
    assert files_of(world) == untouched
    assert world.project / ".temp/bridge" in (world.project / result["transcript_path"]).resolve(strict=True).parents


@pytest.mark.parametrize("where", [[], ["--worktree"]], ids=["checkout", "worktree"])
def test_a_new_test_that_passes_on_the_old_code_is_named(world, case, peer, where):
    mend = f"git show HEAD~:{case.file} > {case.file}; cat >> {case.test_file} <<'END'\n{case.new_tests}END"
    world.model.script(peer, {"shell": mend}, answer(files_touched=[case.file, case.test_file]))

    result = world.run("implement", "--peer", peer, *where, "--prove", "--check", case.check, "Mend it")

    assert result["status"] == "complete", result
    tests = {test["name"]: test["on_old_code"] for test in result["new_tests"]}
    assert tests == {"test_needed": "failed", "test_idle": "passed"}, result
    assert [warning.endswith("::test_idle.") for warning in result["warnings"]] == [True], result
