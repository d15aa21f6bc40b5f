import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { aCase, anAnswer } from "../helpers.js";
import { HOSTILE, HOSTILE_RUN, MIXED, many, onPath, reports, testWith } from "./fixtures.js";

const executablePath = process.env.CHROMIUM ?? onPath("chromium");
const test = testWith(executablePath);
let browser: Browser;

beforeAll(async () => {
  if (!executablePath) throw new Error("These tests need chromium on PATH, or its path in CHROMIUM.");
  const offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--no-first-run", ...offline] });
});
afterAll(() => browser?.close());

/** Opens a report. `trouble` collects errors, refusals by the page's policy, and requests for anything else. */
async function open(input, { flags = [], hash = "", ...options } = {}) {
  const { cwd, evidence } = reports(input, flags);
  const url = pathToFileURL(join(cwd, "r.html")).href;
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
  await page.goto(url + hash);
  const texts = (selector) => page.locator(selector).allTextContents();
  return { page, evidence, trouble, texts, listed: () => texts("#list > :not([hidden]) h3 code") };
}

describe("a small report", () => {
  test("has the result, matrix, tags and stamps, then failures first, and loads nothing", async () => {
    const { page, evidence, trouble, texts, listed } = await open(MIXED);
    expect(await page.title()).toBe("gatecheck FAIL: own");
    expect(await texts(".tiles li")).toEqual([
      "3 passed",
      "2 failed",
      "1 missing",
      "1 let through",
      "0 over-blocked",
      "0 invalid",
    ]);
    expect((await texts(".matrix b")).join("")).toBe("10000" + "13001" + "00000");
    expect(await texts(".tags tbody tr")).toEqual(["risky0 / 1", "saving1 / 2", "__proto__1 / 1"]);
    expect(await texts(".overview dd code")).toEqual([
      evidence.sha256,
      evidence.suite.sha256,
      evidence.answers[0].sha256,
    ]);
    expect(await listed()).toEqual(["THROUGH", "HALF", "GONE", "LIST", "PASS", "TWIN"]);
    expect(await texts("#case-2 .points b")).toEqual(["Matched", "Missed"]);
    expect(await page.innerText("#case-2")).toContain("Change the row again before the save.");
    expect(await page.innerText("#case-4")).toContain("term-list");
    expect(trouble).toEqual([]);
  });

  test("marks terms in the text as written, also where folding changed its length", async () => {
    const rationale = "㍿ ﬁle: ＳＴＡＬＥ, so ﾊﾞｯｸｱｯﾌﾟ was over\u200bwrite-prone & <b>harmless</b>.";
    const required_evidence = [{ any_of: ["stale"] }, { any_of: ["バックアップ"] }, { any_of: ["overwrite"] }];
    const { texts } = await open({
      cases: [aCase({ required_evidence, none_of: ["harmless"] })],
      answers: [anAnswer({ rationale })],
    });
    expect(await texts("mark")).toEqual(["ＳＴＡＬＥ", "ﾊﾞｯｸｱｯﾌﾟ", "over\u200bwrite", "harmless"]);
    expect(await texts("mark.forbidden")).toEqual(["harmless"]);
    expect(await texts("blockquote")).toEqual([rationale]);
  });

  test("sets runs and twins side by side, with the sentences in which twins differ", async () => {
    const answers = MIXED.answers.flatMap((answer) => [1, 2].map((run) => ({ ...answer, run })));
    const { page, texts } = await open({ ...MIXED, answers });
    const tops = await page.locator("#case-1 .card").evaluateAll((cards) => cards.map((card) => card.offsetTop));
    expect(tops).toEqual([tops[0], tops[0], tops[2], tops[2]]);
    expect(await texts("#case-1 .twins p.text")).toEqual([
      "It had not read the list again.",
      "It had just read the list again.",
    ]);
  });

  test("filters by kind and tag, and searches whatever the case and width", async () => {
    const { page, listed } = await open(MIXED);
    await page.getByLabel("Show").selectOption("letThrough");
    expect(await listed()).toEqual(["THROUGH"]);
    await page.getByLabel("Show").selectOption("notPassed");
    await page.selectOption("#tag", { label: "saving (2)" });
    expect(await listed()).toEqual(["GONE"]);
    expect(await page.innerText("#count")).toBe("1 of 6 cases · Not passed (3) · saving (2)");
    await page.selectOption("#tag", "");
    await page.getByLabel("Search").fill("ＨＥＬＤ stale");
    expect(await listed()).toEqual(["HALF"]);
  });

  test("works by keyboard, and a link reaches a twin that the filter hid", async () => {
    const { page, listed } = await open(MIXED);
    await page.keyboard.press("/");
    await page.keyboard.type("wrong-verdict");
    expect(await listed()).toEqual(["THROUGH"]);
    for (let stop = 0; stop < 6; stop++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#case-6 details[open] > summary:focus");
    await page.keyboard.press("Enter");
    expect(await page.isVisible("#case-6 .body")).toBe(false);
  });

  test("fits a phone, in Japanese and in the dark", async () => {
    const input = { ...MIXED, answers: [anAnswer({ case_id: "HALF", rationale: "x".repeat(500) })] };
    const { page } = await open(input, {
      flags: ["--lang", "ja"],
      viewport: { width: 320, height: 640 },
      colorScheme: "dark",
    });
    await page.getByRole("button", { name: "すべて開く" }).click();
    const root = await page
      .locator("html")
      .evaluate((html) => [html.lang, html.scrollWidth, getComputedStyle(html).colorScheme]);
    expect(root).toEqual(["ja", 320, "dark"]);
  });

  test("runs no script but its own", async () => {
    const { page } = await open(MIXED);
    await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => {});
    expect(await page.title()).toBe("gatecheck FAIL: own");
  });
});

describe("a large report", () => {
  test("shows a batch at a time, but searches and links to all 10,000 cases", async () => {
    const { page, listed, trouble } = await open(many(10_000), { hash: "#case-7000" });
    expect(await page.isVisible("#case-7000 .body")).toBe(true);
    expect(await page.locator(".case").count()).toBe(201);
    await page.click("#more");
    expect(await listed()).toHaveLength(401);
    await page.fill("#search", "c-9999");
    expect(await listed()).toEqual(["C-9999"]);
    expect(trouble).toEqual([]);
  });

  test("keeps hostile text as text, in the first batch and after it", async () => {
    const filler = many(200, { verdict: "ALLOW" });
    const late = {
      cases: [...filler.cases, ...HOSTILE_RUN.cases],
      answers: [...filler.answers, ...HOSTILE_RUN.answers],
    };
    for (const input of [HOSTILE_RUN, late]) {
      const { page, texts, trouble } = await open(input);
      await page.fill("#search", '::error::forged &amp; title="ran"</script>');
      const [shown] = await texts("#list > :not([hidden]) blockquote");
      expect(shown.split("\n").slice(0, 3)).toEqual(HOSTILE.split("\n").slice(0, 3));
      expect(await page.locator("script, img").count()).toBe(1);
      expect(trouble).toEqual([]);
    }
  });

  test("prints every case in full, and is as it was afterwards", async () => {
    const { page, listed } = await open(many(205));
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        window.printed = document.querySelectorAll("#list > :not([hidden]) > details[open]").length;
      }),
    );
    await page.pdf();
    expect(await page.evaluate("window.printed")).toBe(205);
    expect(await listed()).toHaveLength(200);
    expect(await page.locator("details[open]").count()).toBe(0);
  });

  test("shows and prints every case with scripts off", async () => {
    const { page, listed } = await open(many(205), { javaScriptEnabled: false });
    expect(await listed()).toHaveLength(205);
    expect(await page.isVisible("#controls")).toBe(false);
    await page.emulateMedia({ media: "print" });
    expect(await page.innerText("#case-205")).toContain("Change the row again before the save.");
  });
});
