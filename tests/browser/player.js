// Uses the page as a person does. Boards are strings of 81 digits, and cells their indices.

export const EMPTY = "0".repeat(81);

export const withDigit = (board, cell, digit) => [...board].with(cell, digit).join("");

export const cellsWhere = (isWanted) => [...Array(81).keys()].filter(isWanted);

export const emptyCells = (board) => cellsWhere((cell) => board[cell] === "0");

export const indexOf = ({ row, col }) => 9 * row + col;

const housesOf = (cell) => [Math.floor(cell / 9), cell % 9, 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)];

/** The digits that no other cell of the row, column and box holds. */
export function candidates(board, cell) {
  const peers = cellsWhere(
    (other) => other !== cell && housesOf(other).some((house, kind) => house === housesOf(cell)[kind]),
  );
  return [..."123456789"].filter((digit) => peers.every((peer) => board[peer] !== digit));
}

/** An entry that is wrong, although it repeats no digit. */
export function quietMistake({ clues, solution }) {
  const cell = emptyCells(clues).find((empty) => candidates(clues, empty).length > 1);
  return { cell, digit: candidates(clues, cell).find((digit) => digit !== solution[cell]) };
}

export class Player {
  constructor(page, base) {
    this.page = page;
    this.base = base;
    this.cells = page.locator("[role=gridcell]");
  }

  /** Waits until no request is under way. */
  settle() {
    return this.page.waitForFunction(() => document.getElementById("waiting").hidden);
  }

  async open(fragment = "") {
    await this.page.goto(this.base + fragment);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async type(cell, ...keys) {
    await this.cells.nth(cell).click();
    await this.keys(...keys);
  }

  async paste(text) {
    await this.press("Paste");
    await this.page.getByRole("dialog").getByRole("textbox").fill(text);
    await this.press("Put on the board");
  }

  async board() {
    return (await this.page.locator(".digit").allTextContents()).map((digit) => digit || "0").join("");
  }

  marks(cell) {
    return this.cells.nth(cell).locator(".marks").textContent();
  }

  /** The cells in whose label a screen reader would hear these words. */
  async labelled(words) {
    const labels = await this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return cellsWhere((cell) => labels[cell].includes(words));
  }

  message() {
    return this.page.getByRole("status").textContent();
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }
}
