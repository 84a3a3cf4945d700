import { learn } from "obdd-playground";
import { button, expect, press, settled, test } from "./fixtures.js";
import { counts, typeTarget } from "./learn-player.js";

const OPENING = "weekend and (not rain or umbrella) and daylight";
const timeline = (page) => page.getByRole("slider", { name: "Step" });
const sentence = (page) => page.locator(".sentence");
const rowLabels = (page) => page.locator(".stage .row text");

test("one click plays the opening example to the same counts as the library", async ({ page }) => {
  await page.getByLabel("Speed").selectOption("128");
  await button(page, "Play").click();
  await expect(sentence(page)).toContainText("Learned: the minimum OBDD");
  const { membershipQueries, equivalenceQueries } = await learn({ formula: OPENING });
  expect(await counts(page)).toEqual([membershipQueries, equivalenceQueries]);
  await expect(page.locator(".counters")).toContainText("of at most 6");

  await button(page, "The same with 20 variables").click();
  await expect(sentence(page)).toContainText("The truth table has 1,048,576 rows", { timeout: 90_000 });
  await page.goBack();
  await expect(sentence(page)).toContainText("The truth table has just 16 rows");
});

test("stepping shows the search, the free counterexamples and the saved query, in every panel", async ({
  page,
}) => {
  const last = Number(await timeline(page).getAttribute("max"));
  const panels = ["Table", "Automaton", "Code", "Target", "Dialogue"];
  let story = "";
  for (let step = 1; step <= last; step++) {
    await button(page, panels[step % panels.length]).click();
    await page.keyboard.press("ArrowRight");
    await expect(timeline(page)).toHaveValue(`${step}`);
    await settled(page);
    story += `${await page.locator(".narration").innerText()}\n`;
    if (panels[step % panels.length] === "Code")
      await expect(page.locator(".pseudocode [aria-current]")).toHaveCount(1);
  }
  for (const part of ["it goes astray in bits 1 to 4", "bits and not 4", "is saved", "serves again"])
    expect(story).toContain(part);

  await press(page, "Previous round");
  await expect(sentence(page)).toContainText("is this diagram the target?");
  await press(page, "Previous round");
  await button(page, "Target").click();
  await expect(page.getByText("is wrong on 3 assignments")).toBeVisible();
  await timeline(page).fill("0");
  await expect(button(page, "Previous step")).toHaveAttribute("title", "This is the first step.");
});

test("a typed target is drawn live, and an error is underlined while the last drawing stays", async ({
  page,
}) => {
  await typeTarget(page, "é and (b or c)");
  await expect(rowLabels(page)).toHaveText(["é", "b", "c", ""]);
  await page.keyboard.insertText(" or (d");
  await expect(page.getByRole("alert")).toContainText('This "(" is never closed.');
  await expect(page.locator(".cm-lintRange-error")).toHaveText("(");
  await expect(rowLabels(page)).toHaveText(["é", "b", "c", ""]);
  await page.keyboard.type(")");
  await expect(rowLabels(page)).toHaveCount(5);
});

test("the order changes by keyboard and by dragging, and the truth table by a click", async ({ page }) => {
  await typeTarget(page, "a and b or c and d");
  const chip = (name) => button(page.getByRole("group", { name: "Variable order" }), name);
  await chip("b").press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(rowLabels(page)).toHaveText(["a", "c", "d", "b", ""]);
  await chip("d").dragTo(chip("a"));
  await expect(rowLabels(page)).toHaveText(["d", "a", "c", "b", ""]);

  const formula = page.getByRole("textbox", { name: "Target formula" });
  await formula.fill("a and b");
  await button(page, "Truth table").click();
  await button(page, "a: yes, b: no").click();
  await expect(formula).toHaveText("a");
  await expect(rowLabels(page)).toHaveText(["a", "b", ""]);
});

test("the gallery has at least 12 examples, and each takes the questions that its card says", async ({
  page,
}) => {
  await press(page, "Teach this target");
  await press(page, /Change$/);
  const cards = page.locator(".example");
  expect(await cards.count()).toBeGreaterThanOrEqual(12);
  await expect(cards.first()).toContainText("4 variables, 10 questions");
  await press(page, "Watch");
  for (let index = 0; index < (await cards.count()); index++) {
    await expect(cards.nth(index)).toContainText("questions");
    await cards.nth(index).click();
    await settled(page);
    const promised = Number((await cards.nth(index).innerText()).match(/(\d+) questions/)[1]);
    await button(page, "Watch it being learned").click();
    await timeline(page).press("End");
    await expect(button(page, "The same with 20 variables")).toBeVisible();
    expect((await counts(page)).reduce((a, b) => a + b)).toBe(promised);
    await button(page, /Change$/).click();
  }
});

test("a target too large to read becomes a profile, and a run too long can be cancelled", async ({
  page,
}) => {
  const each = (term) => Array.from({ length: 15 }, (_, i) => term(i));
  await typeTarget(
    page,
    `(${each((i) => `x${i}`).join(" or ")}) and (${each((i) => `x${i} and y${i}`).join(" or ")})`,
  );
  await button(page, "x9: 512 nodes").click();
  await expect(page.getByText("x9: nodes 1 to 6 of 512")).toBeVisible();
  await button(page, "Watch it being learned").click();
  await expect(page.locator(".activity")).toContainText("questions");
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toContainText("Cancelled.");
  await button(page, /Change$/).click();
  await button(page, /^Burglar alarm/).click();
  await expect(rowLabels(page)).toHaveText(["armed", "door", "window", ""]);
});

test("nothing scrolls on a projector, and nothing overflows a phone", async ({ page }) => {
  const size = () =>
    page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  for (const mode of ["Watch", "Teach this target", "Teach my own rule"]) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await press(page, mode);
    expect(await size()).toEqual([1280, 720]);
    await page.setViewportSize({ width: 375, height: 667 });
    expect((await size())[0]).toBe(375);
  }
});
