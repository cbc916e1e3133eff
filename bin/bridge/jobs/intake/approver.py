"""Settles who decides a job's requests in mid-run: nobody, the user, or the peer's own automatic reviewer."""

from bridge.agents.registry import BOTH
from bridge.jobs.intake.order import Order
from bridge.jobs.intake.request import AUTO, USER
from bridge.system.errors import BridgeError
from bridge.system.settings import user_file


def with_approver(order: Order, earlier: Order | None) -> Order:
    """`earlier` is the last job of its conversation, or of the one that it is a fork of."""
    request = order.request
    kept = earlier.kept_approver if earlier else None
    if request.approver and (earlier is None or request.fork):
        kept = request.approver
    approver = request.approver or (None if request.approvals else kept)
    order = order._replace(kept_approver=kept)
    if approver not in (USER, AUTO):
        return order
    instead = "Leave it out." if request.approver else "Its conversation has that. Call with --approver none."
    if approver == AUTO and not order.settings.allow_auto_approver:
        remedy = f"Only you can allow it: allow_auto_approver in {user_file()}. {instead}"
        raise BridgeError("--approver auto is not allowed", remedy)
    clashes = {
        "would let a pull request's code out of the sandbox": order.target and order.target.pull,
        "is more than this session's own sandbox allows": request.leaves_no_trace,
        f"would let commands reach more than {request.network}": request.network not in (None, "none"),
        "has nothing to decide with --access full": approver == AUTO and request.access == "full",
        "concerns one agent, not both": approver == USER and request.peer == BOTH,
    }
    if clash := next((text for text, holds in clashes.items() if holds), None):
        raise BridgeError(f"--approver {approver} {clash}", instead)
    return order._replace(request=request._replace(approver=approver, approvals=approver == USER))
