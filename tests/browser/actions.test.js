// Create, Check, Solve and Clear, and pasting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, newPlayer, playing, post } from "./harness.js";
import { EMPTY, cellsWhere, emptyCells, indexOf, quietMistake, withDigit } from "./player.js";

const puzzle = await generate("medium");
const { clues, solution } = puzzle;
const [firstEmpty] = emptyCells(clues);
const rows = (board) => board.match(/.{9}/g);

test("a first visit starts with an easy puzzle, and Create gives one of the chosen level", async (t) => {
  const player = await newPlayer(t);
  await player.open();
  assert.equal((await post("rate", { grid: await player.board() })).difficulty, "easy");

  await player.page.getByLabel("Level").selectOption("Hard");
  await player.press("Create");
  const rated = await post("rate", { grid: await player.board() });
  assert.equal(rated.difficulty, "hard");
  assert.equal(await player.text("#puzzle-level"), "Hard");
  assert.equal(await player.text("#estimate"), `about ${Math.round(rated.estimated_seconds / 60)} min`);
});

test("today's puzzle is seeded by the player's own date, and isn't restarted by asking again", async (t) => {
  const player = await newPlayer(t, { timezoneId: "Pacific/Auckland" });
  await player.page.clock.setFixedTime(new Date("2031-03-04T20:00:00Z"));
  await player.open();
  await player.press("Today’s puzzle");
  const daily = await generate("easy", "2031-03-05");
  assert.equal(await player.board(), daily.clues);

  const [cell] = emptyCells(daily.clues);
  await player.type(cell, "5");
  await player.press("Today’s puzzle");
  assert.equal(await player.board(), withDigit(daily.clues, cell, 5));
});

test("givens are locked, and look different from entries", async (t) => {
  const player = await playing(t, clues);
  const [given] = await player.labelled("given");
  await player.type(given, clues[given] === "1" ? "2" : "1", "Delete");
  assert.equal(await player.board(), clues);
  assert.match(await player.message(), /can’t be changed/);

  await player.type(firstEmpty, "5");
  const weight = (cell) => player.cells.nth(cell).evaluate((element) => getComputedStyle(element).fontWeight);
  assert.notEqual(await weight(given), await weight(firstEmpty));
});

test("Check marks wrong entries and repeated digits", async (t) => {
  const player = await playing(t, clues);
  const { cell, digit } = quietMistake(puzzle);
  await player.type(cell, digit);
  await player.press("Check");
  assert.deepEqual(await player.labelled("wrong entry"), [cell]);
  assert.deepEqual(await player.labelled("repeated"), []);

  const inRow = cellsWhere((other) => Math.floor(other / 9) === Math.floor(cell / 9) && clues[other] !== "0")[0];
  await player.type(cell, clues[inRow]);
  await player.press("Check");
  assert((await player.labelled("repeated")).includes(inRow));
  assert.match(await player.message(), new RegExp(`One entry is wrong.*more than one ${clues[inRow]}`));

  await player.type(cell, solution[cell]);
  await player.press("Check");
  assert.deepEqual(await player.labelled("wrong entry"), []);
  assert.equal(await player.message(), `All correct so far. ${emptyCells(clues).length - 1} cells to go.`);
});

test("a full board is checked by itself, and celebrated only if it is right", async (t) => {
  const player = await playing(t, withDigit(solution, 40, 0), { reducedMotion: "no-preference" });
  await player.type(40, solution[41]);
  assert.deepEqual(await player.labelled("wrong entry"), [40]);

  await player.type(40, solution[40]);
  assert.match(await player.message(), /^Solved in \d:\d\d\. Well done!$/);
  const animation = () =>
    player.page
      .locator(".digit")
      .first()
      .evaluate((d) => getComputedStyle(d).animationName);
  assert.equal(await animation(), "cheer");
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
});

test("Solve overrules wrong entries, Clear unlocks every cell, and both can be undone", async (t) => {
  const player = await playing(t, clues);
  const { cell, digit } = quietMistake(puzzle);
  await player.type(cell, digit);
  await player.press("Solve");
  assert.equal(await player.board(), solution);

  await player.press("Clear");
  assert.equal(await player.board(), EMPTY);
  assert.equal(await player.page.locator("[aria-readonly=true]").count(), 0);

  await player.press("Undo");
  assert.equal(await player.board(), solution);
  await player.press("Undo");
  assert.equal(await player.board(), withDigit(clues, cell, digit));
  await player.press("Redo");
  assert.equal(await player.board(), solution);
});

test("a puzzle typed into the empty board is solved", async (t) => {
  const player = await playing(t, clues);
  await player.press("Clear");
  await player.type(0);
  for (const row of rows(clues)) await player.keys(...[...row].flatMap((d) => [d, "ArrowRight"]), "Home", "ArrowDown");
  await player.press("Solve");
  assert.equal(await player.board(), solution);
  assert.deepEqual(
    await player.labelled("given"),
    cellsWhere((cell) => clues[cell] !== "0"),
  );
});

test("Solve shows a conflict, a likely typo and several solutions on the board", async (t) => {
  const player = await playing(t, clues);
  await player.press("Clear");
  await player.type(0, "7");
  await player.type(8, "7");
  await player.press("Solve");
  assert.deepEqual(await player.labelled("repeated"), [0, 8]);

  await player.type(8, "Delete");
  await player.press("Solve");
  const several = await post("solve", { grid: withDigit(EMPTY, 0, 7) });
  const [first, second] = [several.solution.flat(), several.other_solution.flat()];
  assert.equal(await player.board(), first.join(""));
  assert.deepEqual(
    await player.labelled("could be"),
    cellsWhere((cell) => first[cell] !== second[cell]),
  );

  const { cell, digit } = quietMistake(puzzle);
  const { suspects } = await post("solve", { grid: withDigit(clues, cell, digit) });
  await player.paste(clues);
  for (const action of ["Solve", "Check", "Hint", "Play this puzzle"]) {
    await player.type(cell, "Delete", digit);
    await player.press(action);
    assert.deepEqual(await player.labelled("possible typo"), suspects.map(indexOf), action);
  }
});

test("pasted text is read in the service's forms, and can then be played", async (t) => {
  const player = await playing(t, clues);
  const forms = [
    clues.replaceAll("0", "."),
    `Puzzle 12\n\n${rows(clues)
      .map((row) => row.match(/.../g).join("|"))
      .join("\n")}`,
    rows(clues)
      .map((row) => [...row].join("\t").replaceAll("0", ""))
      .join("\r\n"),
    JSON.stringify(rows(clues).map((row) => [...row].map(Number))),
  ];
  for (const form of forms) {
    await player.press("Clear");
    await player.paste(form);
    assert.equal(await player.board(), clues, form);
  }
  assert.deepEqual(await player.labelled("given"), []);
  await player.press("Play this puzzle");
  assert.equal((await player.labelled("given")).length, 81 - emptyCells(clues).length);
  assert.equal(await player.text("#puzzle-level"), "Medium");
});

test("the paste key puts even a faulty puzzle on the board", async (t) => {
  const player = await playing(t, clues, { permissions: ["clipboard-write"] });
  const faulty = `44${EMPTY.slice(2)}`;
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), faulty);
  await player.type(0, "ControlOrMeta+v");
  assert.equal(await player.board(), faulty);
  assert.deepEqual(await player.labelled("repeated"), [0, 1]);
});

test("text that is no puzzle is refused with the cause, and kept for mending", async (t) => {
  const player = await playing(t, clues);
  const text = clues.slice(1);
  await player.paste(text);
  const { detail } = await post("check", { grid: text });
  assert.match(detail, /80/);
  assert.match(await player.message(), /could not be read.*80/);
  assert.equal(await player.board(), clues);
  await player.press("Paste");
  assert.equal(await player.page.locator("textarea").inputValue(), text);
});
