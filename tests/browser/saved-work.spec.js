import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fragmentOf } from "../support/links.js";
import { button, downloaded, expect, FILE_URL, press, shareLink, test } from "./fixtures.js";
import { answer, heading, WALK } from "./learn-player.js";

const savedFile = (text) => ({ name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
const linkOf = (text, version) => fragmentOf("learn", text, version);

async function doSomeWork(page) {
  await page.getByLabel("Counterexample").selectOption("last");
  await page.getByRole("slider", { name: "Step" }).fill("17");
  await press(page, "Teach this target");
  for (let turn = 0; turn < 3; turn++) await answer(page, WALK);
}

async function expectThatWork(page) {
  await expect(heading(page)).toHaveText(/^4\./);
  await press(page, "Watch");
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("17");
  await expect(page.getByLabel("Counterexample")).toHaveValue("last");
}

async function openFile(page, text) {
  await button(page, "Open").click();
  await page.getByLabel("A saved file").setInputFiles(savedFile(text));
}

test("reload, leaving the page, and Back after a restart lose nothing", async ({ page }) => {
  await doSomeWork(page);
  await page.reload();
  await expect(heading(page)).toHaveText(/^4\./);
  await button(page, "Restart").click();
  await expect(heading(page)).toHaveText(/^1\./);
  await page.goBack();
  await expect(heading(page)).toHaveText(/^4\./);
  await page.goto("about:blank");
  await page.goBack();
  await expectThatWork(page);
});

test("a link from a local file has no path, and opens by address or by pasting", async ({
  page,
  context,
}) => {
  await doSomeWork(page);
  const link = await shareLink(page);
  expect(link).toMatch(/^#learn\/1\/[\w-]+$/);
  const [byAddress, byPasting] = [await context.newPage(), await context.newPage()];
  await byAddress.goto(FILE_URL + link);
  await expectThatWork(byAddress);
  await byPasting.goto(FILE_URL);
  await button(byPasting, "Open").click();
  await byPasting.getByLabel("Or a link").fill(` ${link} `);
  await button(byPasting, "Open link").click();
  await expectThatWork(byPasting);
});

test("a saved file restores the work, also after Windows has resaved it", async ({ page, context }) => {
  await doSomeWork(page);
  await button(page, "Share").click();
  const text = await downloaded(page, () => button(page, "Save as a file").click());
  const other = await context.newPage();
  await other.goto(FILE_URL);
  await openFile(other, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expectThatWork(other);
});

test("a damaged link or file says what is wrong, and leaves the work alone", async ({ page }) => {
  await doSomeWork(page);
  const link = await shareLink(page);
  for (const [damaged, message] of [
    [link.slice(0, -9), "damaged or cut short"],
    [`${link.slice(0, 40)}${link[40] === "A" ? "B" : "A"}${link.slice(41)}`, "damaged or cut short"],
    [linkOf("{}", 99), "newer OBDD Playground"],
    [linkOf('{"mode":"sleep"}'), 'its "mode" is damaged'],
    [linkOf(Buffer.alloc(80e6, " ")), "unpacks to more than 64 MB"],
    [linkOf(`[${"[],".repeat(2e6)}0]`), "more than 1 million lists"],
    [linkOf(`[${"0,".repeat(9e6)}0]`), "more than 8 million values"],
    [linkOf(`{"mode":"\\"${"[,".repeat(9e6)}"}`), 'its "mode" is damaged'],
    [linkOf(`${"[".repeat(9e5)}${"]".repeat(9e5)}`), "damaged"],
  ]) {
    await page.goto(FILE_URL + damaged);
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Dismiss").click();
  }
  await openFile(page, '{"app": "obdd-playg');
  await expect(page.getByRole("alert")).toContainText("work.json cannot be opened");
  await page.reload();
  await expectThatWork(page);
});

test("work saved in format 1 opens", async ({ page }) => {
  await openFile(page, readFileSync(new URL("saved/learn-1.json", import.meta.url), "utf8"));
  await expectThatWork(page);
});

test("the page is at most 1.5 MB gzipped", () => {
  expect(gzipSync(readFileSync(new URL(FILE_URL))).length).toBeLessThanOrEqual(1_500_000);
});
