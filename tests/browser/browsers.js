// Writes reports and opens them in each browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

const project = path.resolve(import.meta.dirname, "../..");
export const fixture = (name) => path.join(project, "fixtures", name);
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "mgtriage-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** Runs mgtriage, and returns the report's HTML. */
export function report(...args) {
  const file = path.join(scratch, "report.html");
  execFileSync(process.env.MGTRIAGE ?? path.join(project, "target/debug/mgtriage"), [...args, "-o", file]);
  return fs.readFileSync(file, "utf8");
}

/** Firefox cannot be told to switch scripts off for one tab. */
export const withoutScript = (html) => html.replace(/<script>.*<\/script>/s, "");

/** Spyglass escapes quotes only, so the browser decodes everything else once. The frame's scheme is what its page prefers. */
export function inSpyglass(html, scheme = "light") {
  const source = `<div id="wrapper">${html}</div>`.replaceAll('"', "&quot;");
  return `<!doctype html><meta charset="utf-8">
    <iframe sandbox="allow-scripts allow-popups allow-same-origin" width="1200" style="color-scheme: ${scheme}" srcdoc="${source}"
      onload="this.height = this.contentDocument.documentElement.scrollHeight"></iframe>`;
}

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

// Puppeteer switches most background traffic off. With no proxy and no DNS, the rest goes nowhere.
const launchers = {
  Chromium: () =>
    puppeteer.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    }),
  Firefox: () =>
    puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
      timeout: 120_000,
      extraPrefsFirefox: {
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.dns.disabled": true,
        "network.proxy.type": 0,
      },
    }),
};

let opened = 0;

async function open(page, html, width = 1280) {
  const file = path.join(scratch, `opened-${opened++}.html`);
  fs.writeFileSync(file, html);
  await page.setViewport({ width, height: 800 });
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** Fails on any console error, and on any request but for a page that `open` wrote. */
async function quietly(page, body) {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => /^data:|^file:.*\/opened-\d+\.html$/.test(request.url()) || complaints.push(request.url()));
  try {
    await body();
  } finally {
    for (const event of ["console", "pageerror", "request"]) page.off(event);
  }
  assert.deepEqual(complaints, []);
}

/** Calls `define(it)` for each browser; `it(title, body)` hands its body `open(html, width)`. */
export function inEachBrowser(define) {
  describe("the report", { concurrency: true }, () => {
    for (const [name, launch] of Object.entries(launchers)) {
      describe(name, { concurrency: false }, () => {
        let browser, page;
        before(async () => {
          browser = await launch();
          page = await browser.newPage();
        });
        after(() => browser?.close());
        define((title, body) => test(title, () => quietly(page, () => body((...args) => open(page, ...args)))));
      });
    }
  });
}

// These avoid `$$eval`, which takes a round trip for each element.

/** The text that a reader can see, for each match. */
export const texts = (frame, selector) =>
  frame.evaluate(
    (wanted) => [...document.querySelectorAll(wanted)].filter((one) => one.checkVisibility()).map((one) => one.innerText.replace(/\s+/g, " ").trim()),
    selector,
  );

/** Opens every fold, and fills the search with matches. */
export const showAll = (frame) =>
  frame.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    document.querySelector(".search input")?.focus();
    document.execCommand("insertText", false, "o");
  });

export const hasFocus = (frame, selector) => frame.evaluate((wanted) => document.activeElement.matches(wanted), selector);

/** Types over the query, and returns the matches. */
export async function lookUp(frame, query) {
  await frame.evaluate(() => document.querySelector(".search input").select());
  await frame.type(".search input", query);
  return texts(frame, ".matches li");
}

export async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await hasFocus(page, selector)) return;
  }
  assert.fail(`Tab does not reach ${selector}`);
}
