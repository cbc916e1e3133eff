"""A scripted model service on loopback, for driving the real agent programs.

A script is a list of steps, one per model request; the last step repeats. A step is a dict, or a function of the
request's body that returns one:

    {"text": "hi"}                      a plain reply
    {"answer": {...}}                   a structured final answer, in the way that the agent expects it
    {"shell": "ls"}                     a call of the agent's shell tool
    {"tool": "Write", "input": {...}}   any tool call ("namespace" for Codex's MCP tools)
    {"status": 429, "body": {...}}      an HTTP error ("headers" may be given)
    {"item": {...}}, {"events": [...]}  a raw Codex output item, or a raw event stream
    {"flagged": False, ...}             the verdict of auto mode's safety check on Claude's tool call
    {"sleep": 5, ...}                   wait first
    {"until": threading.Event(), ...}   wait until the test sets it

The "codex" script answers OpenAI's Responses API, the "claude" script Anthropic's Messages API, and the "opencode"
script the Chat Completions API, as a local model does.
"""

import json
import socket
import threading
import uuid
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

AGENTS = {"/v1/responses": "codex", "/v1/messages": "claude", "/v1/chat/completions": "opencode"}
HANG = {"sleep": 600, "text": "too late"}


def answer(verdict="Done.", status="complete", **fields):
    lists = {name: [] for name in ("findings", "files_touched", "remaining", "blockers", "details")}
    return {"answer": {"status": status, "verdict": verdict, **lists, **fields}}


def finding(title="A bug", severity="high", path=None, line=None, quote=None, body="It breaks."):
    return {"severity": severity, "title": title, "body": body, "path": path, "line": line, "quote": quote}


def texts(value):
    """Every string in a request, joined: what the model was shown."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return "\n".join(filter(None, map(texts, value)))
    return value if isinstance(value, str) else ""


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Agents that are stopped in mid-request hang up, which is no error here."""


class Model:
    def __init__(self):
        self.scripts = {agent: [] for agent in AGENTS.values()}
        self.requests = defaultdict(list, codex=[], claude=[])
        self.headers = {}  # of each agent's latest request
        self.lock = threading.Lock()
        self.closed = threading.Event()
        self.server = Server(("127.0.0.1", 0), Handler)
        self.server.model = self
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.closed.set()
        self.server.shutdown()
        self.server.server_close()

    @contextmanager
    def unreachable(self):
        """Refuses connections, and holds the port so that the model of a parallel test cannot take it."""
        self.close()
        with socket.socket() as holder:
            holder.bind(self.server.server_address)
            yield

    def script(self, agent, *steps):
        """Sets what the agent's model will do, and forgets its earlier requests."""
        with self.lock:
            self.scripts[agent], self.requests[agent] = list(steps), []

    def saw(self, agent, index=-1):
        return texts(self.requests[agent][index])

    def next_step(self, agent, body):
        with self.lock:
            self.requests[agent].append(body)
            steps = self.scripts[agent] or [answer()]
            step = steps.pop(0) if len(steps) > 1 else steps[0]
        return step(body) if callable(step) else step


def codex_events(step, body):
    call = f"call_{uuid.uuid4().hex[:12]}"
    if "shell" in step:
        step = {"tool": "exec_command", "input": {"cmd": step["shell"], "yield_time_ms": 30000}}
    if "item" in step:
        item = step["item"]
    elif "tool" in step:
        item = {"type": "function_call", "call_id": call, "name": step["tool"], "arguments": json.dumps(step["input"])}
        if "namespace" in step:
            item["namespace"] = step["namespace"]
    else:
        text = json.dumps(step["answer"]) if "answer" in step else step["text"]
        content = [{"type": "output_text", "text": text}]
        item = {"type": "message", "role": "assistant", "id": f"msg_{call}", "content": content}
    usage = {
        "input_tokens": 1200,
        "input_tokens_details": {"cached_tokens": 200},
        "output_tokens": 34,
        "output_tokens_details": {"reasoning_tokens": 4},
        "total_tokens": 1234,
    }
    return [
        {"type": "response.created", "response": {"id": f"resp_{call}"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"resp_{call}", "usage": usage}},
    ]


def claude_events(step, body):
    if "shell" in step:
        step = step | {"tool": "Bash", "input": {"command": step["shell"]}}
    if "answer" in step:
        offered = any(tool.get("name") == "StructuredOutput" for tool in body.get("tools", []))
        step = step | (
            {"tool": "StructuredOutput", "input": step["answer"]} if offered else {"text": json.dumps(step["answer"])}
        )
    if "tool" in step:
        block = {"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex[:20]}", "name": step["tool"], "input": {}}
        delta, stop = {"type": "input_json_delta", "partial_json": json.dumps(step["input"])}, "tool_use"
    else:
        block, delta, stop = {"type": "text", "text": ""}, {"type": "text_delta", "text": step["text"]}, "end_turn"
    ending = {"stop_reason": stop}
    if "flagged" in step:
        verdict = {"type": "evaluated", "outcome": "flagged" if step["flagged"] else "not_flagged"}
        verdicts = {block["id"]: verdict} if "id" in block else {}
        ending["safeguard_results"] = [
            {"type": "dangerous_tool_use", "status": {"type": "available", "tool_uses": verdicts}}
        ]
    message = {
        "id": f"msg_{uuid.uuid4().hex[:20]}",
        "type": "message",
        "role": "assistant",
        "model": body.get("model"),
        "content": [],
        "stop_reason": None,
        "usage": {"input_tokens": 1000, "cache_read_input_tokens": 200, "output_tokens": 1},
    }
    return [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": ending, "usage": {"output_tokens": 34}},
        {"type": "message_stop"},
    ]


def opencode_events(step, body):
    if "shell" in step:
        step = {"tool": "bash", "input": {"command": step["shell"], "description": "A command"}}
    if "tool" in step:
        function = {"name": step["tool"], "arguments": json.dumps(step["input"])}
        call = {"index": 0, "id": f"call_{uuid.uuid4().hex[:12]}", "type": "function", "function": function}
        delta, reason = {"tool_calls": [call]}, step.get("finish", "tool_calls")
    else:
        delta, reason = {"content": json.dumps(step["answer"]) if "answer" in step else step["text"]}, "stop"
    usage = {
        "prompt_tokens": 1200,
        "prompt_tokens_details": {"cached_tokens": 200},
        "completion_tokens": 34,
        "completion_tokens_details": {"reasoning_tokens": 4},
    }
    chunk = {"type": "chunk", "id": "reply", "model": body["model"]}
    return [
        chunk | {"choices": [{"index": 0, "delta": {"role": "assistant", **delta}}]},
        chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}], "usage": usage},
    ]


def whole_completion(step, body):
    """Aider asks for commit messages and summaries without a stream."""
    first, last = opencode_events(step, body)
    return last | {"choices": [last["choices"][0] | {"message": first["choices"][0]["delta"]}]}


EVENTS = {"codex": codex_events, "claude": claude_events, "opencode": opencode_events}


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, content_type, payload, headers=()):
        self.send_response(status)
        for name, value in {"Content-Type": content_type, "Content-Length": len(payload), **dict(headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def do_GET(self):
        self.reply(404, "application/json", b"{}")

    do_HEAD = do_GET

    def do_POST(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = urlsplit(self.path).path  # the whole address, if the agent takes this server for its proxy
        agent = next((name for ending, name in AGENTS.items() if path.endswith(ending)), None)
        if agent is None:
            return self.do_GET()
        body, model = json.loads(raw), self.server.model
        model.headers[agent] = self.headers
        step = model.next_step(agent, body)
        model.closed.wait(step.get("sleep", 0))
        if "until" in step:
            step["until"].wait(120)
        headers = step.get("headers", ())
        if "status" in step:
            return self.reply(step["status"], "application/json", json.dumps(step["body"]).encode(), headers)
        if agent == "opencode" and not body.get("stream"):
            return self.reply(200, "application/json", json.dumps(whole_completion(step, body)).encode(), headers)
        events = step.get("events") or EVENTS[agent](step, body)
        stream = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        return self.reply(200, "text/event-stream", stream.encode(), headers)
