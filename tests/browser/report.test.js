// Drives the reports in Chromium and Firefox. Run `cargo build` first, or set MGTRIAGE to a binary.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import axe from "axe-core";
import { extractText } from "unpdf";

import { fixture, hasFocus, inEachBrowser, inSpyglass, lookUp, report, scratch, showAll, tabTo, texts, withoutScript } from "./browsers.js";

const oneCause = report(fixture("stuck-update"));
const twoCauses = report(fixture("two-causes"), "--before", fixture("healthy"));
const recovered = report(fixture("recovered"));
const pages = {
  healthy: report(fixture("healthy")),
  recovered,
  "one cause": oneCause,
  "two causes": twoCauses,
  batch: report("batch", fixture("healthy"), fixture("two-causes")),
  readiness: report(fixture("two-causes"), "--update-to", "4.17"),
};
const settings = { "as a file": (html) => html, "in Spyglass": inSpyglass };

inEachBrowser((it) => {
  for (const [name, html] of Object.entries(pages)) {
    it(`${name}: axe finds nothing serious, in light or dark`, async (open) => {
      // Firefox cannot be told to change its scheme, but a frame can.
      const page = await open(inSpyglass(html));
      const frame = page.frames().at(-1);
      await showAll(frame);
      await frame.evaluate(axe.source);
      // Dark differs only in colour, and axe is slow.
      for (const [scheme, rules] of [["light", {}], ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }]]) {
        await page.evaluate((wanted) => (document.querySelector("iframe").style.colorScheme = wanted), scheme);
        await frame.waitForFunction((isDark) => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128 === isDark, {}, scheme === "dark");
        const violations = await frame.evaluate(async (options) => {
          const result = await window.axe.run({ ...options, resultTypes: ["violations"] });
          return result.violations.map(({ impact, id, nodes }) => `${impact} ${id}: ${nodes[0].html}`);
        }, rules);
        assert.deepEqual({ [scheme]: violations.filter((line) => /^(serious|critical)/.test(line)) }, { [scheme]: [] });
      }
    });

    it(`${name}: 320 px has no sideways overflow and loses no column`, async (open) => {
      const page = await open(html, 320);
      await showAll(page);
      const faults = await page.evaluate(() => {
        const where = (selector, isFaulty) => [...document.querySelectorAll(selector)].filter(isFaulty).map((one) => one.outerHTML.slice(0, 120));
        return {
          spilling: where("html, main, main *", (one) => one.clientWidth && one.scrollWidth > one.clientWidth + 1),
          lost: where("td", (cell) => cell.textContent.trim() && !(cell.offsetWidth && cell.innerText.trim())),
        };
      });
      assert.deepEqual(faults, { spilling: [], lost: [] });
    });
  }

  it("the search tells the state of what is healthy", async (open) => {
    const page = await open(oneCause);
    assert.match((await lookUp(page, "7xk2m")).join("\n"), /^Pod openshift-console\/downloads-\w+-7xk2m: Running.* No finding is about it\.$/);
    assert.deepEqual(await lookUp(page, "master"), ["Node master-0.shop.example.com: Ready. No finding is about it."]);
    assert.deepEqual(await lookUp(page, "etcd"), ["ClusterOperator etcd: Available. No finding is about it."]);
  });

  it("the search tells why a victim fails, whatever the spaces and case", async (open) => {
    const page = await open(twoCauses);
    for (const query of ["ingress", " tor  INGRESS "]) {
      const [first] = await lookUp(page, query);
      assert.match(first, /^ClusterOperator ingress: Unavailable.* follows from Node worker-0\.shop\.example\.com\. /);
    }
  });

  it("the search takes the spellings of oc and of the page, and gives the reason for a state", async (open) => {
    const page = await open(oneCause);
    const pod = "downloads-6b9f7c4d85-qv5zd";
    for (const query of [`pod/${pod}`, `Pod openshift-console/${pod}`, `po ${pod} -n openshift-console`, `${pod}_openshift-console(41501153)`]) {
      assert.match((await lookUp(page, query)).join("\n"), /^Pod openshift-console\/\S+: ImagePullBackOff.* A cause: .*$/, query);
    }
    assert.match((await lookUp(page, "co/console")).join("\n"), /^ClusterOperator console: .*$/);
    assert.match((await lookUp(page, "deployment.apps/downloads")).join("\n"), /^Deployment openshift-console\/downloads: .* It follows from .*$/);
  });

  it("the search leads from a suspect to why it lost", async (open) => {
    const page = await open(twoCauses);
    const [lost] = await page.$$eval("li[id^=lost] strong", (names) => names.map((name) => name.textContent));
    assert.match((await lookUp(page, lost))[0], /Ruled out for cause 1: \w/);
    await page.click(".matches a");
    assert.ok(await hasFocus(page, "li[id^=lost]"));
  });

  it("the timeline zooms to a bar and back, and reads without JavaScript", async (open) => {
    const page = await open(recovered);
    const width = () => page.$eval(".track .cause", (bar) => parseFloat(bar.style.width));
    const whole = await width();
    await page.click(".track:has(.cause)");
    assert.ok(whole < 10 && (await width()) > 50);
    assert.equal((await texts(page, ".axis span"))[2], "11:02:30");
    assert.match((await texts(page, ".row.outside")).join(), /drained and rebooted/);
    await page.click(".zoom button");
    assert.equal(Math.round(await width()), Math.round(whole));

    const plain = await open(withoutScript(recovered));
    assert.match((await texts(plain, ".timeline")).join(), /was not ready 11:00–11:05 Victims ClusterOperator monitoring 11:01–11:05/);
  });

  it("the review has its figures, each with a bar and a source", async (open) => {
    const page = await open(recovered);
    await showAll(page);
    assert.match((await texts(page, ".figures tr")).join("\n"), /worker-0\S+ 2 31% 0% 50% 57% Source cpu: 3500m cluster-scoped-resources\/core\/nodes.yaml:\d+/);
    assert.ok((await page.$$eval(".meter i", (bars) => bars.map((bar) => bar.style.width))).includes("57%"));
  });

  it("what is new since before stands at the top, and a copied question names its input", async (open) => {
    const page = await open(twoCauses);
    assert.match((await texts(page, "header")).join(), /New since before .*cordoned/i);
    const commands = await texts(page, ".command.offline code");
    assert.ok(commands.length && commands.every((command) => command.endsWith("fixtures/two-causes")), commands.join());
  });

  it("an update in which nothing is wrong shows nothing as blocking", async (open) => {
    const input = fs.mkdtempSync(path.join(scratch, "updating-"));
    fs.cpSync(fixture("stuck-update"), input, { recursive: true });
    const blocking = async (...options) => texts(await open(report(input, ...options)), ".levels .blocking");
    assert.equal((await blocking()).length, 1);
    fs.writeFileSync(path.join(scratch, "known.yaml"), "- {rule: image-not-found, subject: '*', reason: known}\n");
    assert.deepEqual(await blocking("--silence", path.join(scratch, "known.yaml")), []);
  });

  it("the search says when nothing matches", async (open) => {
    const page = await open(oneCause);
    assert.deepEqual(await lookUp(page, "zz"), []);
    assert.deepEqual(await texts(page, "[role=status]"), ["Nothing matches."]);
    assert.deepEqual(await lookUp(page, " "), []);
    assert.deepEqual(await texts(page, "[role=status]"), [""]);
  });

  const planted = "</pre><img id=planted src=x><script>throw 1</script>&lt;b id=planted&gt;&quot;";
  for (const [where, wrap] of Object.entries(settings)) {
    it(`${where}, Show goes to a folded finding, and Back to the query and place`, async (open) => {
      const page = await open(wrap(twoCauses));
      const frame = page.frames().at(-1);
      await lookUp(frame, "operator/monitoring");
      await page.evaluate(() => scrollTo(0, 40));
      await frame.click(".matches a");
      assert.match((await texts(frame, ".branch:focus")).join(), /^ClusterOperator monitoring/);
      assert.ok(await (await frame.$(".branch:focus")).isIntersectingViewport());

      // Back must bring the query back, not merely leave it alone.
      await frame.$eval(".search input", (input) => (input.value = ""));
      await page.evaluate(() => history.back());
      await frame.waitForFunction(() => document.activeElement.value === "operator/monitoring");
      assert.match((await texts(frame, ".matches li")).join(), /^ClusterOperator monitoring/);
      assert.ok(await (await frame.$(".matches a")).isIntersectingViewport());
      // A frame cannot know how far the page around it was scrolled.
      if (frame === page.mainFrame()) assert.equal(await page.evaluate(() => Math.round(scrollY)), 40);
    });

    it(`${where}, Back from a cause returns to the list of causes`, async (open) => {
      const page = await open(wrap(twoCauses));
      const frame = page.frames().at(-1);
      await frame.click(".causes li + li a");
      assert.ok(await hasFocus(frame, "article + article"));
      await page.evaluate(() => history.back());
      await frame.waitForFunction(() => document.activeElement.matches(".causes li + li a"));
      assert.ok(await (await frame.$(":focus")).isIntersectingViewport());
    });

    it(`${where}, planted markup stays text`, async (open) => {
      const input = fs.mkdtempSync(path.join(scratch, "planted-"));
      fs.cpSync(fixture("stuck-update"), input, { recursive: true });
      const events = path.join(input, "namespaces/openshift-console/core/events.yaml");
      const pods = path.join(input, "namespaces/openshift-console/core/pods.yaml");
      fs.writeFileSync(events, fs.readFileSync(events, "utf8").replace("manifest unknown'", `manifest unknown ${planted}'`));
      fs.writeFileSync(pods, fs.readFileSync(pods, "utf8").replace("phase: Running", "phase: <b id=planted>"));
      const frame = (await open(wrap(report(input)))).frames().at(-1);
      assert.ok((await texts(frame, ".hit"))[0].includes(planted));
      assert.match((await lookUp(frame, "7xk2m")).join(), /<b id=planted>/);
      assert.equal(await frame.$("#planted"), null);
    });
  }

  it("the tree opens, names the victims, and says why each follows", async (open) => {
    const page = await open(twoCauses);
    const tree = "article + article .victims-of";
    assert.deepEqual(await texts(page, `${tree} .branch`), []);
    await page.click(`${tree} > summary`);
    assert.deepEqual(await texts(page, `${tree} .branch strong`), ["openshift-monitoring/prometheus-operator", "monitoring"]);
    assert.deepEqual(await texts(page, `${tree} li li strong`), ["monitoring"]);
    for (const branch of await texts(page, ".branch")) assert.match(branch, /Because \w.*Why this link holds/);
    await page.click(`${tree} .branch summary`);
    assert.match((await texts(page, `${tree} .branch details p`))[0], /^Basis: proven/);
  });

  it("the keyboard searches, and moves the focus to the finding", async (open) => {
    const page = await open(oneCause);
    await tabTo(page, ".search input");
    await page.keyboard.type("qv5zd");
    await tabTo(page, ".matches a");
    await page.keyboard.press("Enter");
    assert.ok(await hasFocus(page, "article.cause"));
  });

  it("the keyboard unfolds and copies", async (open) => {
    const page = await open(oneCause);
    await tabTo(page, "details:not([open]) > summary");
    await page.keyboard.press("Enter");
    assert.ok(await hasFocus(page, "details[open] > summary"));
    await tabTo(page, ".command button");
    await page.keyboard.press("Enter");
    assert.ok(await hasFocus(page, ".command button"));

    await page.focus(".search input");
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    await page.keyboard.up("Control");
    assert.equal(await page.$eval(".search input", (input) => input.value), (await texts(page, ".command code"))[0]);
  });

  it("without JavaScript, the first screen has the verdict, the proof and a next step", async (open) => {
    const page = await open(withoutScript(oneCause));
    for (const selector of [".verdict", "h1", ".facts", ".meta", ".hit", ".steps li"]) {
      assert.ok(await page.$eval(selector, (one) => one.checkVisibility() && one.getBoundingClientRect().bottom < innerHeight), selector);
    }
    assert.deepEqual(await texts(page, "button, input"), []);
  });

  for (const [how, html] of [["with", oneCause], ["without", withoutScript(oneCause)]]) {
    it(`${how} JavaScript, print shows what is folded, and no controls`, async (open) => {
      const page = await open(html);
      assert.doesNotMatch((await texts(page, "main"))[0], /reason: Failed/);
      const { text } = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
      assert.match(text, /reason: Failed/);
      assert.doesNotMatch(text, /Copy|Look up|Summary for the bug/);
    });
  }
});
