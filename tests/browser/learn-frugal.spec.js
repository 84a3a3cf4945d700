import { button, expect, press, settled, test } from "./fixtures.js";

test("frugal says why it asks, what it has proven and what it suspects", async ({ page }) => {
  await button(page, /Change$/).click();
  await page.getByRole("textbox", { name: "Target formula" }).fill("a & (b | c | d) | b & (c | d) | c & d");
  await page.getByRole("combobox", { name: "Learner" }).selectOption("frugal");
  await button(page, "Watch it being learned").click();
  await settled(page);
  const sentence = page.locator(".sentence");
  const said = [];
  while (!(await sentence.innerText()).startsWith("Learned")) {
    said.push(await sentence.innerText());
    await page.getByRole("slider", { name: "Step" }).fill(`${said.length}`);
    await settled(page);
  }
  for (const words of [/needs one answer/, /a new one is proven/, /looks like a rule that only counts/])
    expect(said.join("\n")).toMatch(words);
  await expect(page.getByRole("region", { name: "Notes" })).toContainText("number of yeses is 2 to 4");
});

test("a person who teaches is offered frugal, and it asks no more than promised", async ({ page }) => {
  await press(page, "Teach this target");
  const promised = Number((await page.locator(".suggestion").innerText()).match(/about (\d+)/)[1]);
  await press(page, "Use frugal");
  await expect(page.locator(".suggestion")).toHaveCount(0);
  while (await button(page, "Answer for me").isVisible()) await press(page, "Answer for me");
  const counts = await page.locator(".counters output").allInnerTexts();
  expect(Number(counts[0]) + Number(counts[1])).toBe(promised);
});
