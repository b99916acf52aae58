import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, newPlayer, playing, post } from "./harness.js";
import { candidates, emptyCells, indexOf, quietMistake, withDigit } from "./player.js";

const puzzle = await generate("medium");
const { clues, solution } = puzzle;

/** A board on the way through an extreme puzzle whose next digit needs a chain, and its hint. */
async function boardWithChain() {
  let grid = (await generate("extreme")).clues;
  for (;;) {
    const { steps, placement } = await post("hint", { grid });
    if (steps.some((step) => step.links.length > 0)) return { grid, steps, placement };
    grid = withDigit(grid, indexOf(placement), placement.digit);
  }
}

test("a hint gives the nudge, then the argument, then the digit", async (t) => {
  const { steps, placement } = await post("hint", { grid: clues });
  const player = await playing(t, clues);
  const target = player.page.locator("[data-shade=target]");

  await player.press("Hint");
  assert((await player.message()).includes(steps[0].nudge));
  assert.equal(await target.count(), 0);

  await player.press("Show me");
  assert((await player.message()).includes(steps[0].text));
  assert.equal(await target.getAttribute("aria-label"), `Row ${placement.row + 1}, column ${placement.col + 1}: empty`);
  assert((await player.page.locator("[data-shade=house]").count()) > 0);
  assert.equal(await player.board(), clues);

  await player.press("Enter the digit");
  assert.equal(await player.board(), withDigit(clues, indexOf(placement), placement.digit));
  assert.equal(await player.page.locator(".cell:focus").count(), 1);
});

test("each step of a chain hint is drawn, and its eliminations reach the player's marks", async (t) => {
  const { grid, steps } = await boardWithChain();
  const player = await playing(t, grid);
  await player.press("All marks");
  for (const step of steps) {
    await player.keys("h");
    await player.keys("h");
    assert((await player.message()).includes(step.text));
    assert.equal(await player.page.locator(".link").count(), step.links.length);
    assert.equal(await player.page.locator(".link.weak").count(), step.links.filter((link) => !link.strong).length);
    assert.equal(await player.page.locator(".eliminated").count(), step.eliminations.length);
  }
  await player.keys("h");
  assert.equal(await player.page.locator(".link, .node").count(), 0);
  for (const candidate of steps.flatMap((step) => step.eliminations)) {
    assert(!(await player.marks(indexOf(candidate))).includes(candidate.digit));
  }
});

test("hints alone finish an expert puzzle", async (t) => {
  const expert = await generate("expert");
  const player = await playing(t, expert.clues);
  for (let left = emptyCells(expert.clues).length; left > 0; left--) {
    await player.keys("h");
    await player.page.locator("#skip").click();
  }
  await player.settle();
  assert.equal(await player.board(), expert.solution);
  assert.match(await player.message(), /Well done/);
});

test("a hint points out a wrong entry first", async (t) => {
  const player = await playing(t, clues);
  const { cell, digit } = quietMistake(puzzle);
  await player.type(cell, digit);
  await player.press("Hint");
  assert.deepEqual(await player.labelled("wrong entry"), [cell]);
});

test("a few jotted marks don't count as mistakes", async (t) => {
  const player = await playing(t, clues);
  const { cell, digit } = quietMistake(puzzle);
  await player.type(cell, `Shift+Digit${digit}`);
  assert.equal(await player.marks(cell), digit);
  await player.press("Hint");
  assert.deepEqual(await player.labelled("right digit"), []);
  assert(await player.button("Show me").isVisible());
});

test("full marks that lack the right digit are pointed out, and the hint does without them", async (t) => {
  const player = await playing(t, clues);
  const { cell } = quietMistake(puzzle);
  await player.press("All marks");
  assert.equal(await player.marks(cell), candidates(clues, cell).join(""));
  await player.type(cell, `Shift+Digit${solution[cell]}`);
  await player.press("Hint");
  assert.deepEqual(await player.labelled("right digit"), [cell]);
  await player.press("Just the digit");
  assert.equal(emptyCells(await player.board()).length, emptyCells(clues).length - 1);
});

test("a puzzle beyond the service's techniques gets no estimate, and a trial still leads to its digit", async (t) => {
  const [rated, hinted] = [await post("rate", { grid: clues }), await post("hint", { grid: clues })];
  const steps = [{ ...hinted.steps.at(-1), technique: "trial", name: "Trial", cells: [], houses: [] }];
  const player = await newPlayer(t);
  await player.page.route("**/rate", (route) => route.fulfill({ json: { ...rated, exact: false } }));
  await player.page.route("**/hint?*", (route) => route.fulfill({ json: { ...hinted, steps } }));
  await player.open(`#puzzle=${clues}`);
  assert.equal(await player.text("#estimate"), "");
  await player.press("Hint", "Show me");
  assert.match(await player.message(), /^Trial/);
  await player.press("Enter the digit");
  assert.equal(await player.board(), withDigit(clues, indexOf(hinted.placement), hinted.placement.digit));
});

test("an open hint follows a change of language, at the same stage", async (t) => {
  const player = await playing(t, clues);
  await player.press("Hint", "Show me");
  await player.page.getByLabel("Language").selectOption("Deutsch");
  await player.settle();
  const { steps } = await post("hint?lang=de", { grid: clues });
  assert((await player.message()).includes(steps[0].text));
  assert(await player.button("Ziffer eintragen").isVisible());
});
