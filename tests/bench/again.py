"""What `review --again` sends, against the review that it follows."""

import json

from tests.support.model import answer, finding
from tests.support.world import PEERS

FUNCTION = '''\
def total_{n}(orders, rate):
    """The sum of the orders that are paid, with tax."""
    paid = [order for order in orders if order.state == "paid"]
    return sum(order.amount for order in paid) * (1 + rate)


'''


def again(world):
    fault = finding("Tax is added twice", path="src/m0.py", line=4, quote="* (1 + rate)")
    for peer in PEERS:
        for number in range(200):
            world.write(f"src/m{number}.py", "".join(FUNCTION.format(n=n) for n in range(7)))
        world.model.script(peer, answer(findings=[fault]))
        first, whole = world.run("review", "--peer", peer), sent(world, peer)
        world.write("src/m0.py", world.read("src/m0.py").replace(" * (1 + rate)", "", 1))
        world.model.script(peer, answer())
        assert len(world.run("review", "--again", first["job_id"])["again"]["fixed"]) == 1
        rest = sent(world, peer)
        title = f"Bytes of `review --again` by {peer}, after a one-file fix in 200 new files of 42 lines"
        yield title, "≤ 15%", f"{rest / whole:.1%} ({rest:,} against {whole:,})"


def sent(world, peer):
    return sum(len(json.dumps(request)) for request in world.model.requests[peer])
