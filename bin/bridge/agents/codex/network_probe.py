"""A script for Codex's sandbox: tries requests that github-read must allow or refuse, and prints each outcome.

Arguments: the port of a listener outside the sandbox, then "METHOD URL" for each request.
"""

import json
import socket
import ssl
import sys
import urllib.error
import urllib.request

SECONDS = 10


def outcome(method: str, url: str) -> str:
    # The proxy signs for every site itself, and only its decision is of interest.
    unverified = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    unverified.check_hostname, unverified.verify_mode = False, ssl.CERT_NONE
    try:
        with urllib.request.urlopen(urllib.request.Request(url, method=method), timeout=SECONDS, context=unverified):
            return "passed"
    except urllib.error.HTTPError as reply:
        if "x-proxy-error" in reply.headers:
            return "refused"
        return "passed" if reply.code < 500 else f"failed with status {reply.code}"
    except OSError as error:
        return "refused" if "Tunnel connection failed: 403" in str(error) else f"failed: {error}"


def main(port: str, *requests: str) -> None:
    try:
        socket.create_connection(("127.0.0.1", int(port)), SECONDS).close()
    except OSError:  # with an open sandbox, the requests are not even tried
        print(json.dumps({request: outcome(*request.split()) for request in requests}))


if __name__ == "__main__":
    main(*sys.argv[1:])
