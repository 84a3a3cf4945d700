// Every browser test starts on the built page, and fails on an uncaught error or a request to the network.
import { test as base, expect } from "@playwright/test";
import { serve } from "obdd-playground";

export { expect };

export const FILE_URL = new URL("../../dist/index.html", import.meta.url).href;

export const test = base.extend({
  /** "file" or "http": `test.use({ protocol: "http" })`. */
  protocol: ["file", { option: true }],

  address: async ({ protocol }, use) => {
    const server = protocol === "http" ? await serve({ port: 0 }) : undefined;
    await use(server?.url ?? FILE_URL);
    await server?.close();
  },

  page: async ({ page, address }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(address)) faults.push(request.url());
    });
    await page.goto(address);
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Waits until core has answered and the page shows it. */
export const settled = (page) =>
  page.waitForFunction(
    () => document.querySelector("[aria-busy]") && !document.querySelector("[aria-busy=true]"),
  );

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

/** The text of the file that `click` downloads. */
export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

export async function shareLink(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  return link;
}

/** For `setInputFiles`. */
export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
