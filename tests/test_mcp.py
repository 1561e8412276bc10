"""Lists and calls every tool with the official Python MCP client, whichever generation of it is installed.

Version 2 opens with `server/discover`, and version 1 with the `initialize` handshake. The binary is $CANON.
"""

import asyncio
import json
import os
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import mcp

CANON = os.path.abspath(os.environ["CANON"])
MEETING = "Ana: Boxes keep tearing\nBen: They do\nAna: Then we use double-wall boxes\nBen: Fine\n"


@asynccontextmanager
async def connect(server):
    if hasattr(mcp, "Client"):
        async with mcp.Client(server) as client:
            assert client.protocol_version == "2026-07-28", client.protocol_version
            yield client
    else:
        async with mcp.stdio_client(server) as streams, mcp.ClientSession(*streams) as session:
            await session.initialize()
            yield session


async def main(home):
    env = {"HOME": str(home), "CANON_CACHE": str(home / "cache"), "CANON_USER": "Ana"}

    def canon(*args):
        subprocess.run([CANON, *args], cwd=home, env=env, check=True, capture_output=True)

    canon("init", "--example")
    (home / "canon/inbox/2026-08-03-boxes.txt").write_text(MEETING)
    called = set()
    async with connect(mcp.StdioServerParameters(command=CANON, args=["mcp"], cwd=home, env=env)) as client:

        async def call(tool, fails=False, **arguments):
            called.add(tool)
            result = (await client.call_tool(tool, arguments)).model_dump(by_alias=True)
            assert bool(result["isError"]) == fails, result
            return result["content"][0]["text"]

        assert "over $5,000" in await call("query", question="which quotes need sign-off?")
        assert "payment-terms" in await call("context", budget=3000)
        assert "OVERDUE" in await call("tasks", owner="Jonas", overdue=True)
        assert "error[term]" in await call("lint", text="The min qty is 500.")
        assert "Saved" in await call("handoff", progress="Read the canon")

        lunch = {
            "topic": "lunch",
            "text": "Lunch is at noon",
            "why": "People are hungry",
            "grounds": "The user said so",
        }
        assert "hesitation" in await call("propose", fails=True, **lunch)
        proposal = (await call("propose", **lunch, hesitation="The hour")).split("- ")[1].split()[0]
        assert "Verdict: none yet" in await call("show", id=proposal)
        assert "No decision was found" in await call("query", question="lunch")
        canon("approve", proposal, "--as", "Ana", "--yes")
        assert "Verdict: approved" in await call("show", id=proposal)
        assert "valid decision" in await call("query", question="lunch")

        mail = {
            "kind": "email",
            "to": ["Nobody"],
            "body": "The min qty is 500.",
            "grounds": "Asked",
            "hesitation": "Tone",
        }
        noticed = await call("request", **mail)
        assert "not in people.md" in noticed and "(term)" in noticed

        file = (await call("read_transcript")).splitlines()[1]
        assert "[3] Ana: Then we use" in await call("read_transcript", file=file)
        item = {"kind": "decision", "text": "Use double-wall boxes", "line": 3, "quote": "we use double-wall boxes"}
        assert "Use double-wall" in await call("submit_minutes", file=file, hesitation="None", items=[item])

        assert "submit_minutes" in (await client.get_prompt("take-minutes")).messages[0].content.text
        tools = (await client.list_tools()).tools
        assert {tool.name for tool in tools} == called
        size = len(json.dumps([tool.model_dump(by_alias=True, exclude_none=True) for tool in tools], separators=",:"))
        # JSON takes about 3.5 characters a token.
        assert size < 1500 * 3, size
        print(f"{len(tools)} tools called; their definitions take {size} characters")


with tempfile.TemporaryDirectory() as folder:
    asyncio.run(main(Path(folder)))
