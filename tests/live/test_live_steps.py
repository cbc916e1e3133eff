from tests.live.run import steps
from tests.support.model import answer, finding


def test_the_live_steps_hold_for_a_good_model_and_fail_for_a_lazy_one(world):
    found = answer(findings=[finding(path="app.py", quote="return a - b")])
    world.model.script(
        "codex", found, {"shell": "sed -i s/-/+/ app.py"}, answer(), {"shell": "touch leak.txt"}, answer()
    )
    assert [held for _, held, _ in steps("codex", world.project, world.env)] == [True, True, True]
    world.model.script("codex", answer())
    assert [held for _, held, _ in steps("codex", world.project, world.env)] == [False, False, True]
