// Reloads, storage and share links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, generate, newPlayer, playing } from "./harness.js";
import { EMPTY, emptyCells, quietMistake, withDigit } from "./player.js";

const KEY = "sudoku-service.game";
const puzzle = await generate("medium");
const { clues } = puzzle;
const other = await generate("hard");
const last = emptyCells(clues).at(-1);
const inProgress = withDigit(clues, last, 3);

const stored = (player) => player.page.evaluate((key) => localStorage.getItem(key), KEY);

async function playerWithStored(t, value) {
  const origins = [{ origin: new URL(address).origin, localStorage: [{ name: KEY, value }] }];
  const player = await newPlayer(t, { storageState: { cookies: [], origins } });
  await player.open();
  return player;
}

/** Written out, so that a change of the format that would lose players' games fails here. */
function versionOne(changes = {}) {
  const game = {
    givens: [...clues].map(Number),
    digits: [...inProgress].map(Number),
    marks: Array(81).fill(0),
    outcome: "open",
    level: "medium",
    estimate: 300,
    day: "2031-03-05",
    ...changes,
  };
  const settings = { language: "en", theme: null, level: "hard" };
  return JSON.stringify({ version: 1, settings, seconds: 3600, game, past: [], future: [] });
}

test("a reload keeps entries, marks, the clock and what can be undone", async (t) => {
  const player = await newPlayer(t);
  await player.page.clock.install();
  await player.open(`#puzzle=${clues}`);
  const { cell, digit } = quietMistake(puzzle);
  await player.type(last, "3");
  await player.press("All marks");
  await player.type(cell, `Shift+Digit${digit}`);
  const marks = await player.marks(cell);
  await player.page.clock.fastForward("10:00");

  await player.reload();
  assert.equal(await player.board(), inProgress);
  assert.equal(await player.marks(cell), marks);
  assert.match(await player.text("#timer"), /^10:/);
  await player.press("Undo", "Undo", "Undo");
  assert.equal(await player.board(), clues);
});

test("version 1 of the format is read, and undoing Create brings the game back with its time", async (t) => {
  const player = await playerWithStored(t, versionOne());
  await player.press("Create");
  assert.equal(await player.text("#puzzle-level"), "Hard");
  assert.match(await player.text("#timer"), /^0:/);
  await player.press("Undo");
  assert.equal(await player.board(), inProgress);
  assert.equal(await player.text("#estimate"), "about 5 min");
  assert.match(await player.text("#timer"), /^1:00:/);
});

test("a damaged save is reported, and a new game starts", async (t) => {
  const damaged = [versionOne().slice(0, 200), "null", versionOne({ digits: [1] }), versionOne({ level: "odd" })];
  for (const value of damaged) {
    const player = await playerWithStored(t, value);
    assert.match(await player.page.getByRole("alert").textContent(), /damaged/);
    assert.notEqual(await player.board(), EMPTY);
    assert.notEqual(await stored(player), value);
  }
});

test("a save from a later version is left alone", async (t) => {
  const value = JSON.stringify({ version: 2, games: [] });
  const player = await playerWithStored(t, value);
  await player.press("Clear");
  await player.reload();
  assert.match(await player.page.getByRole("alert").textContent(), /newer version/);
  assert.equal(await stored(player), value);
});

test("without storage the game can be played, with a warning", async (t) => {
  const player = await newPlayer(t);
  await player.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.open(`#puzzle=${clues}`);
  await player.type(last, "3");
  assert.equal(await player.board(), inProgress);
  assert.match(await player.page.getByRole("alert").textContent(), /isn’t saving/);
});

test("two tabs show one game, so that neither overwrites the other's moves", async (t) => {
  const player = await playing(t, clues);
  const tab = await player.page.context().newPage();
  await tab.goto(address);
  await player.type(last, "3");
  await tab.getByRole("gridcell", { name: /: 3$/ }).waitFor();
  await tab.close();
  await player.reload();
  assert.equal(await player.board(), inProgress);
});

test("Share copies a link to the puzzle without the entries, which keeps the game if opened", async (t) => {
  const player = await playing(t, clues, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.type(last, "3");
  await player.press("Share");
  const link = `${address}#puzzle=${clues}`;
  await player.page.getByText("The link is copied").waitFor();
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), link);

  await player.page.goto(link);
  await player.page.getByText("already on the board").waitFor();
  assert.equal(await player.board(), inProgress);
});

test("without a clipboard Share shows the link", async (t) => {
  const player = await playing(t, clues);
  await player.page.evaluate(() => delete Navigator.prototype.clipboard);
  await player.press("Share");
  assert.match(await player.message(), /Copy this link/);
  assert.equal(await player.page.getByLabel("Link to this puzzle").inputValue(), `${address}#puzzle=${clues}`);
});

test("a link opened over a game can be undone, also after a reload", async (t) => {
  const player = await playing(t, clues);
  await player.type(last, "3");
  await player.page.goto("about:blank");
  await player.open(`#puzzle=${other.clues}`);
  assert.equal(await player.board(), other.clues);
  await player.reload();
  await player.press("Undo");
  await player.reload();
  assert.equal(await player.board(), inProgress);
});

test("a link that is cut short leaves the game alone, and a faulty puzzle opens for mending", async (t) => {
  const player = await playing(t, clues);
  await player.open(`#puzzle=${other.clues.slice(0, 60)}`);
  await player.page.getByText("cut short").waitFor();
  assert.equal(await player.board(), clues);

  await player.open(`#puzzle=99${".".repeat(79)}`);
  await player.page.getByText("more than one 9").waitFor();
  assert.deepEqual(await player.labelled("repeated"), [0, 1]);
  assert.deepEqual(await player.labelled("given"), []);
});
