// Keys, touch, screen readers, languages, themes and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, playing } from "./harness.js";
import { candidates, cellsWhere, emptyCells, quietMistake, withDigit } from "./player.js";

const puzzle = await generate("medium");
const { clues } = puzzle;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

test("the board is one tab stop, and arrow keys move within its edges", async (t) => {
  const player = await playing(t, clues);
  const focused = () => player.page.locator(":focus").getAttribute("aria-label");
  await player.type(0, "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight");
  assert.match(await focused(), /^Row 2, column 3:/);
  await player.keys("End", "ArrowRight");
  assert.match(await focused(), /^Row 2, column 9:/);
  await player.keys("Tab");
  assert.equal(await player.page.locator(":focus").getAttribute("id"), "undo");
  await player.keys("Shift+Tab");
  assert.match(await focused(), /^Row 2, column 9:/);
});

test("keys write, erase, undo and redo", async (t) => {
  const player = await playing(t, clues);
  const [cell] = emptyCells(clues);
  await player.type(cell, "4", "Backspace");
  assert.equal(await player.board(), clues);
  await player.keys("Control+z");
  assert.equal(await player.board(), withDigit(clues, cell, 4));
  await player.keys("Control+Shift+Z");
  assert.equal(await player.board(), clues);
});

test("a digit hides the marks that it rules out, until it is erased", async (t) => {
  const player = await playing(t, clues);
  const { cell, digit } = quietMistake(puzzle);
  const entered = withDigit(clues, cell, digit);
  const [peer] = cellsWhere(
    (other) => clues[other] === "0" && candidates(clues, other).length > candidates(entered, other).length,
  );
  await player.type(peer, "p", digit, "p");
  assert.deepEqual(await player.labelled(`marks ${digit}`), [peer]);
  await player.type(cell, digit);
  assert.equal(await player.marks(peer), "");
  await player.keys("Delete");
  assert.equal(await player.marks(peer), digit);
});

test("the number pad works by touch, and its entries are announced", async (t) => {
  const player = await playing(t, clues, PHONE);
  const [cell] = emptyCells(clues);
  await player.cells.nth(cell).tap();
  await player.page.getByRole("button", { name: /^6,/ }).tap();
  assert.equal(await player.board(), withDigit(clues, cell, 6));
  assert.match(await player.text("#announcer"), /^Row \d, column \d: 6$/);
  await player.button("Erase").tap();
  assert.equal(await player.board(), clues);
});

for (const [locale, hint] of [
  ["en-US", "Hint"],
  ["de-AT", "Tipp"],
]) {
  test(`in ${locale} every control has a name and fits on a 360-pixel phone`, async (t) => {
    const player = await playing(t, clues, { ...PHONE, locale });
    await player.press(hint);
    assert.equal(await player.page.locator("html").getAttribute("lang"), locale.slice(0, 2));
    const faulty = await player.page.locator("button, select, a, [data-text]").evaluateAll((elements) =>
      elements
        .filter((element) => {
          const name = element.ariaLabel ?? element.textContent.trim();
          const overflows = element.scrollWidth > element.clientWidth || element.getBoundingClientRect().right > 360;
          return !name || name === "undefined" || overflows;
        })
        .map((element) => element.outerHTML),
    );
    assert.deepEqual(faulty, []);
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}

test("on a short phone a hint brings both the board and its own buttons into view", async (t) => {
  const player = await playing(t, clues, { ...PHONE, viewport: { width: 360, height: 640 } });
  await player.page.getByRole("link").scrollIntoViewIfNeeded();
  await player.keys("h");
  await player.keys("h");
  for (const selector of ["#column-numbers", "#board", "#next"]) {
    const { y, height } = await player.page.locator(selector).boundingBox();
    assert(y >= 0 && y + height <= 640, `${selector} is at ${y}`);
  }
});

test("the theme follows the system until one is chosen, and the choice is kept", async (t) => {
  const player = await playing(t, clues, { colorScheme: "dark" });
  const background = () => player.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const dark = await background();
  await player.press("Dark theme");
  await player.reload();
  const light = await background();
  const red = (colour) => Number(colour.match(/\d+/)[0]);
  assert(red(dark) < 64 && red(light) > 192, `${dark} and ${light}`);
});
