import assert from "node:assert/strict";
import { scenario } from "./support/setting.js";

scenario(
  "a panic is reported with its place",
  { expectedError: /unreachable/ },
  async ({ open }) => {
    const { page } = await open();
    const logged = page.waitForEvent("console", (line) => /panic/i.test(line.text()));
    // Rust panics when it is asked for a vector of 4 GB.
    await page.evaluate(() => setTimeout(window.wasm_exports.allocate_vec_u8, 0, 2 ** 32 - 1));
    await page.getByRole("alert").getByText("could not be loaded").waitFor();
    assert.match((await logged).text(), /\.rs\D+\d+/);
  },
);
