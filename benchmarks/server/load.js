// Starts one server, loads it, and prints one line of JSON. Linux only: it reads /proc.
// Usage: node load.js crocgames|boardgameIo TABLES RATE   (moves a second a table; 0 saturates)

const { spawn } = require("node:child_process");
const { mkdtempSync, readFileSync, rmSync } = require("node:fs");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const openers = require("./tables.js");

const WARM_UP_MS = 3000;
const MEASURE_MS = 10_000;
const OPENED_AT_ONCE = 20;

/**
 * @param {string} kind
 * @param {string} folder
 */
async function startServer(kind, folder) {
  const database = `sqlite:///${join(folder, "tables.sqlite")}`;
  const serve = [
    "-m",
    "crocgames",
    "serve",
    "--port=0",
    "--no-browser",
    "--no-limits",
    "--database",
    database,
  ];
  const [command, ...flags] =
    kind === "crocgames"
      ? [process.env.PYTHON ?? "python3", ...serve]
      : ["node", join(__dirname, "peer-server.js")];
  const env = { ...process.env, NODE_ENV: "production" };
  const server = spawn(command, flags, { env, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill("SIGKILL"));
  for await (const line of createInterface(server.stdout)) {
    const url = /ready at (http:[^\s]+?)\/?(\s|$)/.exec(line)?.[1];
    if (url) return { url, pid: server.pid };
  }
  throw new Error("The server did not start.");
}

/** @param {number} pid */
function cpuSeconds(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(") ")[1]
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) / 100;
}

/** @param {number} pid */
function peakMegabytes(pid) {
  return /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024;
}

/**
 * @param {string} kind
 * @param {number} count
 * @param {number} rate
 */
async function measure(kind, count, rate) {
  // Beside this file rather than in /tmp, which may be memory and make commits free.
  const folder = mkdtempSync(join(__dirname, "scratch-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const { url, pid } = await startServer(kind, folder);
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => openers[kind](url)))));
  }
  let waits = [];
  tables.forEach(async (table) => {
    for (let due = performance.now() + (Math.random() * 1000) / rate; ; due += 1000 / rate) {
      await table.prepare();
      if (rate) await sleep(Math.max(0, due - performance.now()));
      const sent = performance.now();
      const answered = await table.move();
      waits.push(answered - sent);
    }
  });
  await sleep(WARM_UP_MS);
  waits = [];
  const before = cpuSeconds(pid);
  await sleep(MEASURE_MS);
  const cpu = cpuSeconds(pid) - before;
  waits.sort((a, b) => a - b);
  return {
    moves_per_second: (waits.length * 1000) / MEASURE_MS,
    moves_per_cpu_second: waits.length / cpu,
    p50_ms: waits[Math.floor(waits.length * 0.5)],
    p99_ms: waits[Math.floor(waits.length * 0.99)],
    peak_mb: peakMegabytes(pid),
  };
}

measure(process.argv[2], Number(process.argv[3]), Number(process.argv[4])).then((figures) => {
  console.log(JSON.stringify(figures));
  process.exit();
});
