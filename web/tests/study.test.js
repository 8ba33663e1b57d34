import assert from "node:assert/strict";
import { until } from "./support/player.js";
import { scenario } from "./support/setting.js";
import { storedFiles } from "./support/stored.js";

scenario("the analysis board judges moves, and outlives a reload", {}, async ({ open }) => {
  const player = await open();
  await player.pressAll("Learn", "Analysis board");
  await player.play("d6 f4 b6");
  await player.control("b2, empty. Loses, for sure").waitFor();
  await player.play("b2");
  await player.seesHeading("Black: b2 loses");
  await player.reload();
  await player.pressAll("Learn", "Analysis board");
  await player.assertMen("b6 d6", "b2 f4");
});

scenario("a link to an analysis opens from the address bar", {}, async ({ host, open }) => {
  const player = await open(`${host.url}#m100DI5GH0BF8A4L-analysis`);
  await player.control("Notes").waitFor();
  await player.assertMen("b6 d6 d7 f6", "a1 f2 g1");
});

scenario("a review finds a mistake, and takes any move that holds", {}, async ({ open }) => {
  const player = await (await open()).startGame("d6 f4 b6 b2 f6xf4");
  await player.pressAll("Menu", "Resign", "Black resigns");
  await player.press("Review");
  await player.seesHeading("Deciding move · Black: b2 loses");
  await player.pressAll("List", "Find a better move", "a1");
  await player.seesHeading("Solved!");
});

const unasked = { reviewsUnasked: true };

scenario("a finished game is reviewed unasked, and keeps its review", unasked, async ({ open }) => {
  const player = await (await open()).startGame("d6 f4 b6 b2 f6xf4");
  await player.pressAll("Menu", "Resign", "Black resigns");
  const hasReview = (text) => text.includes('"review":');
  await until("the review is saved", async () =>
    Object.values(await storedFiles(player.page)).some(hasReview),
  );
  await (await player.reload()).pressAll("You", "Your games", /^White wins/);
  await player.seesHeading("Deciding move · Black: b2 loses");
});

const eastOfUtc = { timezoneId: "Pacific/Auckland" };

scenario("the puzzle of the day follows the local date", eastOfUtc, async ({ open }) => {
  const player = await open();
  const menAt = async (time) => {
    await player.page.clock.setFixedTime(new Date(time));
    await player.reload();
    await player.pressAll("Puzzles", "Puzzle of the day");
    return [await player.men("white"), await player.men("black")];
  };
  // Midnight in Auckland is 12:00 UTC in June.
  const before = await menAt("2027-06-01T11:00Z");
  const after = await menAt("2027-06-01T13:00Z");
  assert.notDeepEqual(after, before);
  assert.deepEqual(await menAt("2027-06-02T01:00Z"), after);
});
