import { DEEPEST } from "../support/deepest.js";
import { fragmentTo } from "../support/links.js";
import { expect, FILE_URL, settled, test } from "./fixtures.js";

test("work at the limits on variables and nesting fits the worker's stack", async ({ page }) => {
  await settled(page);
  const screens = await page.evaluate(() => history.state.screens);
  for (const [index, [screen, change, text]] of DEEPEST.entries()) {
    await page.goto("about:blank");
    await page.goto(FILE_URL + fragmentTo(screens, screen, change));
    await settled(page);
    await expect(page.getByRole("alert"), `case ${index}`).toHaveText([]);
    await expect(page.getByRole("main"), `case ${index}`).toContainText(text);
  }
});
