// Starts the real server and a headless Chromium for one file of tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

const PATIENCE_MS = 30_000;

async function startServer() {
  const binary = process.env.SUDOKU_BINARY;
  assert(binary && existsSync(binary), "set SUDOKU_BINARY to the path of a built sudoku-service");
  const server = spawn(binary, ["--host", "127.0.0.1", "--port", "0", "--drain", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  // A file that throws outside a test ends without the `exit` event.
  for (const end of ["exit", "uncaughtExceptionMonitor"]) process.on(end, () => server.kill());
  const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
  server.unref();
  server.stdout.resume().unref();
  return String(greeting).match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(path, "put chromium on PATH, or set CHROMIUM to its path");
  return path;
}

export const address = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

/** Asks the API directly, for puzzles and for what the page should show. */
export async function post(path, body) {
  const response = await fetch(address + path, { method: "POST", body: body && JSON.stringify(body) });
  return response.json();
}

/** A seeded puzzle, with its grid and solution as strings of 81 digits. */
export async function generate(difficulty, seed = "browser") {
  const { grid, solution } = await post(`puzzles?difficulty=${difficulty}&seed=${seed}`);
  return { clues: grid.flat().join(""), solution: solution.flat().join("") };
}

/**
 * A player with a fresh browser profile. The test fails if the page throws, breaks its
 * Content-Security-Policy, or asks for anything outside `base`.
 */
export async function newPlayer(test, { base = address, ...options } = {}) {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => {
    if (/Content.Security.Policy|Trusted/i.test(line.text())) faults.push(line.text());
  });
  context.on("request", (request) => {
    if (!request.url().startsWith(base)) faults.push(`outside request: ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return new Player(await context.newPage(), base);
}

/** A player who has just opened the share link of a puzzle. */
export async function playing(test, clues, options) {
  const player = await newPlayer(test, options);
  await player.open(`#puzzle=${clues}`);
  return player;
}
