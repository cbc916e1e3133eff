from tests.demo.run import main


def test_the_demo_shows_a_grounded_review_and_a_checked_fix(capfd):
    assert main() == 0
    shown = capfd.readouterr().out
    for words in (
        "SCRIPTED",
        "basket.py:3",
        "not grounded",
        "passed  python3 -m unittest",
        "+    return sum(prices) *",
    ):
        assert words in shown
