"""Runs nostr-sdk's relay until its input ends. Usage: relay PORT EVENTS_A_MINUTE"""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main(port, events_a_minute):
    limit = RateLimit(max_reqs=500, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("203.0.113.1").port(port).rate_limit(limit).build()
    await relay.run()
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
