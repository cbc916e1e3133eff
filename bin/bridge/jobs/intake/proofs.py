"""Refuses a request for proofs that could not be given."""

from bridge.jobs.intake.order import Order
from bridge.system.errors import BridgeError


def check_proofs(order: Order) -> None:
    request = order.request
    if request.writes:
        if request.prove and not order.checks:
            cause = "--prove runs the change's tests on the old code, and no check says how tests are run"
            raise BridgeError(cause, "Add --check CMD, or set checks.")
    elif request.plan and (request.prove or request.only_proven):
        raise BridgeError("A plan cannot be run, so its findings cannot be proven", "Review it without proofs.")
    elif request.check and not (order.proves or request.proofs_are_optional):
        raise BridgeError("A review runs checks only to judge the fixes of its proofs", "Add --prove.")
