// Plays a whole game: gets a puzzle, follows the hints, and has the board checked.
//
//   npm ci && npm run build && npm start -- http://127.0.0.1:8080

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";

type Problem = components["schemas"]["Problem"];

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8080" });

/** The answer to a request. A problem becomes an exception. */
async function answer<T>(request: Promise<{ data?: T; error?: Problem }>): Promise<T> {
  const { data, error } = await request;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const puzzle = await answer(api.POST("/puzzles", { params: { query: { difficulty: "hard" } } }));
console.log(`A ${puzzle.difficulty} puzzle with ${puzzle.clues} clues, from the seed ${puzzle.seed}`);

const board = { grid: structuredClone(puzzle.grid), givens: puzzle.grid };
for (;;) {
  const { steps, placement } = await answer(api.POST("/hint", { body: board }));
  if (placement === null) break;
  for (const step of steps) console.log(`${step.name}: ${step.text}`);
  board.grid[placement.row]![placement.col] = placement.digit;
}

const { solved } = await answer(api.POST("/check", { body: board }));
if (!solved) throw new Error("the hints did not lead to the solution");
console.log("Solved.");
