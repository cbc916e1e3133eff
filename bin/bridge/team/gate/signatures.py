"""Signs statements with `ssh-keygen -Y`, by a key for each actor, and checks them against the signers in the store."""

import subprocess
import tempfile
from pathlib import Path

from bridge.store.team.gates import add_signer, signers
from bridge.system.errors import BridgeError
from bridge.system.folders import private_folder
from bridge.system.installation.commands import how_to_install
from bridge.system.locks import lock
from bridge.system.programs import capture, find_program
from bridge.system.text import sentence

REVIEW, SHIP = "bridge-review", "bridge-ship"  # a signature made for one is worthless for the other


def sign(actor: str, statement: str, purpose: str = REVIEW) -> str:
    return _required("-Y", "sign", "-n", purpose, "-f", str(key_of(actor)), stdin=statement)


def is_signed_by(actor: str, statement: str, signature: str, purpose: str = REVIEW) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        allowed, signed = Path(scratch, "signers"), Path(scratch, "signature")
        allowed.write_text("".join(f"{name} {key}\n" for name, key in signers()), "utf-8")
        signed.write_text(signature, "utf-8")
        verify = ("-Y", "verify", "-n", purpose, "-I", actor, "-f", str(allowed), "-s", str(signed))
        return _ssh_keygen(*verify, stdin=statement).returncode == 0


def key_of(actor: str) -> Path:
    """Made on first use. A key that is lost gets a successor, and what it signed stays valid."""
    key = private_folder("keys") / actor
    with lock(key.with_suffix(".lock")):
        if not key.exists():
            _required("-q", "-t", "ed25519", "-N", "", "-C", f"bridge-{actor}", "-f", str(key))
        add_signer(actor, _required("-y", "-f", str(key)).strip())
    return key


def _required(*arguments: str, stdin: str = "") -> str:
    result = _ssh_keygen(*arguments, stdin=stdin)
    if result.returncode:
        remedy = f"Signing needs OpenSSH 8.1 or newer, and sound keys in {private_folder('keys')}."
        raise BridgeError(f"ssh-keygen failed: {result.stderr.strip()[-300:]}", remedy, wrong_call=False)
    return result.stdout


def _ssh_keygen(*arguments: str, stdin: str) -> "subprocess.CompletedProcess[str]":
    program = find_program("ssh-keygen")
    if program is None:
        raise BridgeError("ssh-keygen is not on PATH", sentence(how_to_install("ssh-keygen")), wrong_call=False)
    return capture([program, *arguments], stdin=stdin)
