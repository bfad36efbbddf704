// Drives the reports in Chromium. Build the binary first, with `cargo build`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const project = path.resolve(import.meta.dirname, "../..");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "mgtriage-"));
const fixture = (name) => path.join(project, "fixtures", name);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});

function report(name, ...args) {
  const file = path.join(scratch, `${name}.html`);
  execFileSync(path.join(project, "target/debug/mgtriage"), [...args, "-o", file]);
  return file;
}

/** Opens a page, and fails the test on any console error or request. */
async function open(t, file, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const url = pathToFileURL(file).href;
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(url);
  return page;
}

const pages = {
  healthy: report("healthy", fixture("healthy")),
  "one cause": report("one", fixture("stuck-update")),
  "two causes": report("two", fixture("two-causes"), "--before", fixture("healthy")),
  batch: report("batch", "batch", fixture("healthy"), fixture("two-causes")),
};

for (const [name, file] of Object.entries(pages)) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${name}, ${colorScheme}: axe finds nothing serious`, async (t) => {
      const page = await open(t, file, { colorScheme });
      await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    });
  }

  test(`${name}: a narrow screen does not scroll sideways`, async (t) => {
    const page = await open(t, file, { viewport: { width: 360, height: 700 } });
    await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}

test("the first screen has the verdict, the proof and the next steps, without JavaScript", async (t) => {
  const page = await open(t, pages["one cause"], { javaScriptEnabled: false });
  for (const selector of ["h1", ".facts", ".meta", ".hit", ".steps"]) {
    const box = await page.locator(selector).first().boundingBox();
    assert.ok(box.y + box.height < 800, selector);
  }
  assert.equal(await page.locator("button:visible, input:visible").count(), 0);
});

test("a command is copied by keyboard", async (t) => {
  const page = await open(t, pages["one cause"]);
  const command = page.locator(".command").first();
  await command.locator("button").press("Enter");
  await page.getByLabel("Filter").press("ControlOrMeta+v");
  assert.equal(await page.getByLabel("Filter").inputValue(), await command.locator("code").textContent());
});

test("the filter narrows every table", async (t) => {
  const page = await open(t, pages["two causes"]);
  await page.getByLabel("Filter").fill("cordoned");
  assert.deepEqual(await page.locator("tbody tr:visible td:first-child").allTextContents(), [
    "worker-0.shop.example.com",
    "worker-1.shop.example.com",
  ]);
});

test("print shows what is folded", async (t) => {
  const page = await open(t, pages["one cause"], { javaScriptEnabled: false });
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator("article").innerText(), /reason: Failed/);
});

test("planted markup stays text, as a file and in a frame like Spyglass's", async (t) => {
  const planted = '</pre><img id=planted src=x><script>throw 1</script>&lt;b id=planted&gt;&quot;';
  const input = path.join(scratch, "planted");
  fs.cpSync(fixture("stuck-update"), input, { recursive: true });
  const events = path.join(input, "namespaces/openshift-console/core/events.yaml");
  fs.writeFileSync(events, fs.readFileSync(events, "utf8").replace("manifest unknown'", `manifest unknown ${planted}'`));
  const file = report("planted", input);

  // Spyglass escapes quotes only, so the browser decodes everything else once.
  const framed = path.join(scratch, "spyglass.html");
  const source = `<div id="wrapper">${fs.readFileSync(file, "utf8")}</div>`.replaceAll('"', "&quot;");
  fs.writeFileSync(framed, `<meta charset="utf-8"><iframe sandbox="allow-scripts allow-popups allow-same-origin" srcdoc="${source}"></iframe>`);
  for (const frame of [(await open(t, file)).mainFrame(), (await open(t, framed)).frames()[1]]) {
    assert.equal(await frame.locator("#planted").count(), 0);
    assert.ok((await frame.locator(".hit").first().textContent()).includes(planted));
    assert.ok(await frame.locator("button").first().isVisible());
  }
});
