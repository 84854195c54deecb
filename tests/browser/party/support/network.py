"""A small internet of network namespaces, with no way out: relays, and homes behind NAT."""

import contextlib
import itertools
import os
import subprocess
import sys
from pathlib import Path

from tests.support.server import eventually

# Set aside for documentation, so nothing real has these addresses.
INTERNET = "203.0.113"
SERVERS = f"{INTERNET}.1"
RELAY_PORTS = (7001, 7002, 7003)
RELAYS = ",".join(f"ws://{SERVERS}:{port}" for port in RELAY_PORTS)
STUN = f"stun:{SERVERS}:3478"
TURN = f"turn:croc:tooth@{SERVERS}:3478"
ENVIRONMENT = os.environ | {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}

ROUTER = """
table ip router {
    chain nat { type nat hook postrouting priority srcnat; oifname "uplink" masquerade %s; }
    chain input { type filter hook input priority filter; iifname "uplink" drop; }
    chain forward { type filter hook forward priority filter; iifname "uplink" ct state new drop; }
}"""
# As in a hotel: each device reaches the router, and no other device.
ISOLATION = "table bridge wifi { chain forward { type filter hook forward priority 0; drop; }; }"


class Namespace(contextlib.ExitStack):
    def __init__(self, parent=None):
        super().__init__()
        unshare = ["unshare", "--net"] if parent else ["unshare", "--map-root-user", "--net"]
        self.enter = parent.enter if parent else []
        # It holds the namespace, and ends with its input if the test is killed.
        holder = self.start(*unshare, "sh", "-c", "echo; exec cat", stdout=subprocess.PIPE)
        assert holder.stdout.readline(), "This test needs user and network namespaces."
        self.pid = holder.pid
        self.enter = [
            "nsenter",
            f"--target={self.pid}",
            "--user",
            "--net",
            "--preserve-credentials",
        ]
        self.run("ip link set lo up")
        # An IPv6 address comes a moment after its link, and Chromium then drops all that it loads.
        self.run("cd /proc/sys/net; test ! -d ipv6 || echo 1 > ipv6/conf/default/disable_ipv6")
        if parent:
            parent.push(self)

    def start(self, *command, **streams):
        process = self.enter_context(
            subprocess.Popen(
                [*self.enter, *map(str, command)],
                cwd=Path(__file__).parents[4],
                env=ENVIRONMENT,
                **{"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, **streams},
            )
        )
        self.callback(process.kill)
        return process

    def run(self, script, text=None):
        command = [*self.enter, "sh", "-ec", script]
        done = subprocess.run(command, env=ENVIRONMENT, input=text, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def wait_for_port(self, port):
        eventually(lambda: self.run(f"ss --no-header --listening --numeric -tu sport = :{port}"))


class Network(Namespace):
    """A bridge, on which this namespace has the address that ends in 1."""

    def __init__(self, prefix, parent=None):
        super().__init__(parent)
        self.prefix = prefix
        self._numbers = itertools.count(2)
        self.run(
            f"""ip link add lan type bridge mcast_snooping 0
            ip address add {prefix}.1/24 dev lan
            ip link set lan up"""
        )

    def plug_in(self, other):
        """Takes it off whichever network it was on."""
        number = next(self._numbers)
        other.run("! ip link show dev uplink || ip link delete dev uplink")
        self.run(
            f"""ip link add port{number} type veth peer name uplink netns {other.pid}
            ip link set port{number} master lan up"""
        )
        other.run(
            f"""ip address add {self.prefix}.{number}/24 dev uplink
            ip link set dev uplink up
            ip route add default via {self.prefix}.1"""
        )
        eventually(lambda: "state UP" in other.run("ip link show dev uplink"))


class Internet(Network):
    def __init__(self):
        super().__init__(INTERNET)
        self.relays = {}
        self._homes = itertools.count(1)

    def start_relays(self, ports=RELAY_PORTS, events_a_minute=60):
        """Real ones. By default, each has the rate limit that its makers chose."""
        for port in ports:
            module = "tests.browser.party.support.relay"
            self.relays[port] = self.start(sys.executable, "-m", module, port, events_a_minute)
        for port in ports:
            self.wait_for_port(port)

    def stop_relay(self, port):
        self.relays[port].kill()
        self.relays.pop(port).wait()

    def start_coturn(self, folder):
        flags = f"""-n --listening-ip={SERVERS} --relay-ip={SERVERS} --no-tls --no-dtls --no-cli
            --lt-cred-mech --user=croc:tooth --realm=crocs --log-file=stdout --relay-threads=1"""
        self.start("turnserver", *flags.split(), f"--pidfile={folder}/pid", f"--db={folder}/turn")
        self.wait_for_port(3478)

    def home(self, *, isolated=False, mobile=False):
        """Mobile data gives each destination another port, so what STUN reports is of no use."""
        router = Network(f"192.168.{next(self._homes)}", self)
        self.plug_in(router)
        router.run("echo 1 > /proc/sys/net/ipv4/ip_forward")
        rules = ROUTER % ("fully-random" if mobile else "") + f"\n{ISOLATION * isolated}\n"
        router.run("nft --file -", rules)
        return router
