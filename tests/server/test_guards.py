import base64
import contextlib
import json
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.server.parties import HALLOWEEN, KROKO, party
from tests.support.local_server import LocalServer
from tests.support.server import Server, here, ok, refusal

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def limited():
    with LocalServer(limits=True) as running:
        yield running


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_another_sites_request_or_socket_is_refused_and_costs_no_cookie(server, origin):
    table, (host, _) = party(server)
    answer = server.device().post(f"/api/tables/{table['id']}/leave", headers={"Origin": origin})
    assert refusal(answer) == (403, "forbidden")
    assert "set-cookie" not in answer.headers
    with pytest.raises(InvalidStatus, match="403"), host.live(table, origin=origin):
        pass


def test_a_file_that_is_fetched_without_the_cookie_does_not_replace_it(server):
    answer = server.device().get("/web/art/icon-180.png")
    assert (answer.status_code, answer.headers.get("set-cookie")) == (200, None)


def test_a_strangers_name_for_this_machine_is_refused(server):
    answer = server.device().get("/api/tables", headers={"Host": "rebound.example"})
    assert refusal(answer) == (403, "forbidden")
    assert "--public-url" in answer.json()["message"]


def test_the_page_may_load_nothing_from_elsewhere_and_run_nothing_inline(server):
    policy = server.device().get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    # A shared result is drawn from pictures that the page itself has made.
    policy = policy.replace("img-src 'self' blob:", "img-src 'self'")
    assert {source for rule in policy.split(";") for source in rule.split()[1:]} == {
        "'self'",
        "'none'",
        f"ws://127.0.0.1:{server.port}",
        f"wss://127.0.0.1:{server.port}",
    }


@pytest.mark.parametrize(
    ("path", "content", "status"),
    [
        pytest.param("/api/tables", b" " * 16_385, 413, id="large"),
        pytest.param("/api/tables", iter([b" " * 9000] * 2), 413, id="large in chunks"),
        pytest.param("/api/tables", b"[" * 16_000, 400, id="deep"),
        pytest.param("/api/tables", b"{", 422, id="cut short"),
        pytest.param("/api/tables", b'{"game": "\\ud800"}', 422, id="half a character"),
        pytest.param("/api/replay", b" " * 4_000_001, 413, id="large record"),
        pytest.param("/api/replay", b"[" * 100_000, 422, id="deep record"),
    ],
)
def test_a_body_past_the_limits_is_refused(server, path, content, status):
    assert refusal(server.device().post(path, content=content, headers=JSON))[0] == status


def test_a_frame_past_the_limit_closes_the_socket(server):
    table, (host, _) = party(server)
    with host.live(table) as line:
        line.next()
        line.socket.send("[" * 16_000)
        assert line.next()["code"] == "bad_request"
        line.socket.send(" " * 16_385)
        with pytest.raises(ConnectionClosedError, match="1009"):
            line.next()


@pytest.mark.slow
def test_a_class_of_thirty_behind_one_address_meets_no_limit(limited):
    with ExitStack() as stack:
        for _ in range(30):
            pupil = limited.device()
            tables = [pupil.create(KROKO, [], start="host") for _ in range(3)]
            for code in ("1", "2"):
                assert refusal(pupil.get(f"/api/codes/{code}")) == (404, "not_found")
            for table in tables:
                ok(pupil.get(f"/api/codes/{table['short_code']}"))
                assert stack.enter_context(pupil.live(table)).next()["id"] == table["id"]


def test_past_the_limits_a_client_is_refused_and_another_is_not(limited):
    device = limited.device()
    tables = [device.create(KROKO, [], start="host") for _ in range(300)]
    assert refusal(device.post("/api/tables", json={"game": KROKO})) == (429, "too_many")
    assert [device.get("/api/codes/1").status_code for _ in range(101)] == [404] * 100 + [429]
    right = f"/api/codes/{tables[0]['short_code']}"
    assert refusal(device.get(right)) == (429, "too_many")
    ok(device.get(right, headers={"X-Forwarded-For": "127.0.0.2"}))
    with ExitStack() as stack:
        frames = [stack.enter_context(device.live(tables[0])).next() for _ in range(201)]
    assert ["id" in frame for frame in frames] == [True] * 200 + [False]
    assert "200 sockets" in frames[-1]["message"]


def test_a_flood_of_frames_is_refused(limited):
    table, (host, _) = party(limited)
    with host.live(table, max_queue=None) as line:
        for _ in range(7000):
            line.socket.send("ping")
        assert "requests and frames" in line.until(lambda frame: "code" in frame)["message"]


@pytest.mark.slow
def test_a_slow_reader_neither_holds_up_its_table_nor_grows_the_server(tmp_path):
    with Server(tmp_path, "--no-limits") as server, socket.socket() as slow:
        device = server.device()
        table = device.create(HALLOWEEN, [here("x" * 40)] * 16)
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        slow.connect(("127.0.0.1", server.port))
        slow.sendall(
            f"GET /api/tables/{table['id']}/live HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}\r\n"
            f"Cookie: crocgames_device={device.cookies['crocgames_device']}\r\n\r\n".encode()
        )
        assert b" 101 " in slow.recv(20)
        memory = []
        with device.live(table) as line:
            table = line.next()
            for _ in range(2):
                # About 25 MB of frames each time.
                for _ in range(1200):
                    if table["status"] == "over":
                        device.do(table, "next", version=table["version"])
                    else:
                        line.send(version=table["version"], move=table["moves"][0])
                    table = line.next()
                memory.append(psutil.Process(server.process.pid).memory_info().rss)
        assert memory[1] - memory[0] < 3_000_000


@pytest.mark.slow
def test_no_request_that_the_openapi_document_suggests_gets_a_500(tmp_path):
    with Server(tmp_path, "--no-limits") as server:
        device = server.device()
        table = device.create(HALLOWEEN, [here(), here()], start="host")
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ntable_id = "{table["id"]}"\n')
        done = subprocess.run(
            [
                *[Path(sys.executable).with_name("schemathesis"), "run"],
                *[f"{server.url}/openapi.json", "--checks=not_a_server_error"],
                *["--max-examples=25", "--seed=1", "--phases=coverage,fuzzing"],
                f"--header=Cookie: crocgames_device={device.cookies['crocgames_device']}",
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout
        assert device.look(table)["version"] > 0, "it never reached the table"


def test_a_body_or_frame_right_at_the_limit_is_read(server):
    table, (host, _) = party(server, game=KROKO)
    move = json.dumps({"version": table["version"], "move": "?"}).ljust(16_384)
    answer = host.post(f"/api/tables/{table['id']}/moves", content=move, headers=JSON)
    assert refusal(answer) == (422, "illegal_move")
    with host.live(table) as line:
        line.next()
        line.socket.send(move)
        assert line.next()["code"] == "illegal_move"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_is_read_as_a_shell_may_have_saved_it(server, encoding):
    body = json.dumps({"game": KROKO, "seats": [here(" Zoë "), here()]}, ensure_ascii=False)
    answer = server.device().post("/api/tables", content=body.encode(encoding), headers=JSON)
    assert ok(answer, 201)["seats"][0]["name"] == "Zoë"


@pytest.mark.parametrize(
    ("method", "path", "refused"),
    [
        ("GET", "/nothing", (404, "not_found")),
        ("GET", "/web/%2e%2e/__init__.py", (404, "not_found")),
        ("GET", "/api/tables/%00", (404, "not_found")),
        ("GET", "/api/tables/x?onlooker=maybe", (422, "bad_request")),
        ("GET", "/api/codes/abc", (422, "bad_request")),
        ("POST", "/api/replay?round=-1", (422, "bad_request")),
        ("POST", "/api/tables", (422, "bad_request")),
        ("DELETE", "/api/tables", (405, "bad_request")),
    ],
)
def test_a_request_for_what_is_not_there_is_refused_in_the_usual_form(
    server, method, path, refused
):
    assert refusal(server.device().request(method, path)) == refused


def test_what_is_not_http_is_refused_and_leaves_no_traceback(own_server):
    for sent in (b"GET / HTTP/1.1\r\nno header\r\n\r\n", b"GET / HTTP/1.1\r\nA: " + b"x" * 40_000):
        with socket.create_connection(("127.0.0.1", own_server.port), timeout=30) as line:
            line.sendall(sent)
            assert b" 400 " in line.recv(20)


def test_a_browser_that_is_gone_before_its_socket_opens_leaves_no_traceback(server):
    device = server.device()
    table = device.create(HALLOWEEN, [here()] * 2)
    handshake = (
        f"GET /api/tables/{table['id']}/live HTTP/1.1\r\nHost: localhost\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}\r\n\r\n"
    )
    for _ in range(100):
        with socket.create_connection(("127.0.0.1", server.port)) as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            line.sendall(handshake.encode())
    # The fixture fails this test if the server has logged an error.
    assert device.look(table)["version"] == table["version"]


@pytest.mark.parametrize(
    ("forwarded", "is_same_client"),
    [
        ("192.0.2.1:4711", True),
        ("192.0.2.9, 192.0.2.1, 127.0.0.1", True),
        ("::ffff:192.0.2.1", True),
        ("192.0.2.1, 192.0.2.9", False),
    ],
)
def test_a_client_behind_a_proxy_is_the_address_that_the_proxy_heard(
    limited, forwarded, is_same_client
):
    device = limited.device()
    for _ in range(100):
        device.get("/api/codes/1", headers={"X-Forwarded-For": "192.0.2.1"})
    answer = device.get("/api/codes/1", headers={"X-Forwarded-For": forwarded})
    assert answer.status_code == (429 if is_same_client else 404)


def test_the_cookie_is_secure_only_behind_tls(server):
    for scheme in ("http", "https"):
        cookie = server.device().get("/", headers={"X-Forwarded-Proto": scheme}).headers
        assert ("Secure" in cookie["set-cookie"]) == (scheme == "https")


def test_a_reader_that_falls_behind_gets_one_fresh_snapshot_for_its_backlog(server):
    device = server.device()
    table = device.create(HALLOWEEN, [here()] * 16)
    # Otherwise the system's own buffers would hold megabytes.
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    slow = socket.socket()
    slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    slow.connect(("127.0.0.1", server.port))
    with device.live(table, sock=slow, max_queue=1) as line:
        frames = [line.next()]
        versions = [device.do(table, "pace", pace=1)["version"] for _ in range(100)]
        while frames[-1]["version"] != versions[-1]:
            frames.append(line.next())
    backlog, fresh = frames[1:-1], frames[-1]
    assert [frame["version"] for frame in backlog] == versions[: len(backlog)]
    assert len(backlog) < 50
    assert "log" in fresh


def test_a_file_that_has_not_changed_gets_an_answer_with_nothing_after_it(server):
    tag = server.device().get("/web/main.js").headers["etag"]
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(
            "GET /web/main.js HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
            f"Accept-Encoding: gzip\r\nIf-None-Match: {tag}\r\n\r\n".encode()
        )
        answer = line.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 304 ")
    assert answer.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(("count", "size"), [(1, 50_000_000), (5000, 10_000)])
def test_huge_headers_are_refused_long_before_they_have_been_read(server, count, size):
    head = b"GET / HTTP/1.1\r\nHost: localhost\r\n" + (b"X: " + b"x" * size + b"\r\n") * count
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        with contextlib.suppress(ConnectionError):
            line.sendall(head[:3_000_000])
        assert b" 400 " in line.recv(20)


WORKER = "web/widgets/notification-worker.js"


@pytest.mark.parametrize("path", ["web/art/icons.svg", WORKER, "api/games"])
def test_whatever_can_run_by_itself_has_a_content_policy(server, path):
    answer = server.device().get(f"/{path}")
    assert answer.status_code == 200
    assert "default-src 'none'" in answer.headers["content-security-policy"]
