"""The official SDK's client against the server."""

import asyncio
import threading

from mcp import ClientSession, StdioServerParameters, types
from mcp.client.stdio import stdio_client

from tests.support.model import answer
from tests.support.stand_in import stand_in
from tests.support.team import appends
from tests.support.world import BRIDGECTL


def with_client(world, scenario, *flags, **callbacks):
    async def run():
        server = StdioServerParameters(command=str(BRIDGECTL), args=["mcp", *flags], env=world.env, cwd=world.home)
        with open(world.folder / "server.log", "w") as log:
            async with stdio_client(server, log) as streams, ClientSession(*streams, **callbacks) as session:
                await session.initialize()

                async def call(tool, progress=None, **arguments):
                    return (await session.call_tool(tool, arguments, progress_callback=progress)).structured_content

                return await scenario(call, session)

    return asyncio.run(run())


def test_calls_run_side_by_side_with_ping_and_progress(world):
    gate, steps = threading.Event(), []
    world.model.script("codex", {"until": gate, **answer("Slow.")})
    world.model.script("claude", answer("Quick."))

    async def scenario(call, session):
        async def progress(done, total, message):
            steps.append(message)

        slow = asyncio.create_task(call("bridge_advise", progress, task="Hi", peer="codex"))
        quick = await call("bridge_advise", task="Hi", peer="claude")
        await session.send_ping()
        tools = {tool.name: tool.annotations for tool in (await session.list_tools()).tools}
        assert (tools["bridge_status"].read_only_hint, tools["bridge_implement"].destructive_hint) == (True, True)
        gate.set()
        return [(result["verdict"], result["host"]) for result in (quick, await slow)]

    assert with_client(world, scenario, "--workspace", str(world.project)) == [("Quick.", "mcp"), ("Slow.", "mcp")]
    assert steps


def test_the_client_s_root_is_the_project(world):
    async def roots(context):
        return types.ListRootsResult(roots=[types.Root(uri=world.project.as_uri())])

    async def scenario(call, session):
        return await call("bridge_status")

    assert with_client(world, scenario, list_roots_callback=roots)["binding"]["workspace"] == str(world.project)


def test_only_the_user_s_yes_binds_a_project_and_rebinding_voids_the_old_id(world):
    stand_in(world)
    (world.folder / "link").symlink_to(world.project)
    replies = [("cancel", None), ("accept", {"confirm": "no"}), *[("accept", {"confirm": "yes"})] * 2]

    async def form(context, params):
        assert f"in {world.project}?" in params.message
        action, content = replies.pop(0)
        return types.ElicitResult(action=action, content=content)

    async def scenario(call, session):
        *refused, old, new = [await call("bridge_bind_workspace", path=str(world.folder / "link")) for _ in range(4)]
        assert all("nothing was bound" in result["error"] for result in refused)
        carried = [{}, {"binding_id": old["binding_id"]}, {"binding_id": new["binding_id"]}]
        return [(await call("bridge_advise", task="Hi", **binding))["status"] for binding in carried]

    assert with_client(world, scenario, elicitation_callback=form) == ["error", "error", "complete"]


def test_with_nobody_to_ask_the_refusal_names_the_other_way(world):
    async def scenario(call, session):
        return await call("bridge_bind_workspace", path=str(world.project))

    assert "bridgectl mcp --workspace" in with_client(world, scenario)["error"]


def test_a_peer_s_request_is_decided_by_the_user_in_a_form(world):
    outside = world.folder / "outside"
    escape = {"tool": "Bash", "input": {"command": f"touch {outside}", "dangerouslyDisableSandbox": True}}
    world.model.script("claude", escape, answer())
    replies = [("decline", None), ("accept", {"decision": "allow once"})]

    async def form(context, params):
        assert f"touch {outside}" in params.message
        action, content = replies.pop(0)
        return types.ElicitResult(action=action, content=content)

    async def scenario(call, session):
        job = (await call("bridge_implement", task="Go", peer="claude", approvals=True))["job_id"]
        assert "bridgectl reply" in (await call("bridge_job", action="reply", job_id=job))["error"]
        assert (await call("bridge_job", action="reply", job_id=job))["allowed"]
        return await call("bridge_job", action="wait", job_id=job)

    result = with_client(world, scenario, "--workspace", str(world.project), elicitation_callback=form)
    assert (result["status"], outside.exists()) == ("complete", True)


def test_a_plan_is_approved_by_the_user_in_a_form(world):
    world.model.script("codex", answer("Plan A"), *appends("# planned"))
    loop = world.run("loop", "--confirm-plan", "mend it")["loop_id"]
    replies = ["no", "yes"]

    async def form(context, params):
        assert "Plan A" in params.message
        return types.ElicitResult(action="accept", content={"confirm": replies.pop(0)})

    async def scenario(call, session):
        assert "still waits" in (await call("bridge_loop", action="approve", loop_id=loop))["error"]
        assert "# planned" not in world.read("app.py")
        return await call("bridge_loop", action="approve", loop_id=loop)

    result = with_client(world, scenario, "--workspace", str(world.project), elicitation_callback=form)
    assert (result["state"], "# planned" in world.read("app.py")) == ("done", True)
