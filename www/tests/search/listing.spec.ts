// An author's own code beside a search.
import { expect, expectAccessible, test } from "../support/index.ts";
import { figure, part } from "../widget/figures.ts";
import { expectLines, press, SMALL, set } from "./card.ts";

const LINES = Array.from({ length: 60 }, (_, index) => (index === 2 ? "" : `  code ${index + 1}`));
const ENTRIES = 'data-lines="1 start; 2-4 up stopped; 40 left stopped; 58 fell; 60 back"';
const TEXT = LINES.join("\n");
const each = (wrap, between) => LINES.map(wrap).join(between);

/** The ways in which highlighters lay code out. */
const MARKUPS = {
  "plain text": `<pre ${ENTRIES}>\n${TEXT}\n</pre>`,
  "a token that spans lines": `<pre ${ENTRIES}><code><i>${TEXT.replace("code 4\n", "$&</i>")}</code></pre>`,
  "a span for each line, under a title": `<figure><div ${ENTRIES}><b>Title</b>
    <pre><button style="display: block">Copy</button><code>${each((line) => `<span>${line}</span>`, "\n")}</code></pre></div></figure>`,
  "a break for each line": `<pre ${ENTRIES}><code>${each((line) => `<span>${line}<br></span>`, "")}</code></pre>`,
  "a block for each line": `<pre ${ENTRIES}>${each((line) => `<div>${line || "\n"}</div>`, "")}</pre>`,
  "a scroll bar of its own": `<pre ${ENTRIES} style="max-height: 8em; overflow: auto">${TEXT}</pre>`,
  "a column of numbers": `<div ${ENTRIES}><table><tr><td><pre>${"<b></b>\n".repeat(60)}</pre>
    <td><pre>${TEXT}\n</pre></table></div>`,
};

async function show({ page, open }, content, attributes = "", options = {}) {
  await open(
    `<main><h1>Code</h1><curling-board mode="search" ${attributes}>${SMALL}${content}</curling-board>
    ${"<p>More.</p>".repeat(50)}</main>`,
    options,
  );
  return figure(page);
}

for (const [name, markup] of Object.entries(MARKUPS)) {
  test(`the marks follow the search, and stay in view, in ${name}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const board = await show({ page, open }, markup);
    const before = await board.evaluate((element) => element.innerHTML);
    for (const [at, lines] of [
      [0, ["code 1"]],
      [4, ["code 40"]],
      [11, ["code 60"]],
      [1, ["code 2", "code 4"]],
    ]) {
      await set(board, { at });
      await expectLines(board, lines);
      await expect(board.locator(".mark")).toBeInViewport({ ratio: 0.9 });
    }
    expect(await board.evaluate((element) => element.innerHTML)).toBe(before);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([
      0, 360,
    ]);
  });
}

test("it replaces the pseudocode, is read out, and sends its steps, under the strict policy", async ({
  page,
  open,
}) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types 'none'";
  const headers = { "content-security-policy": policy };
  const board = await show({ page, open }, MARKUPS["plain text"], "tree", { headers });
  await board.evaluate((element) => {
    globalThis.heard = [];
    element.addEventListener("curling-step", ({ detail }) => heard.push(detail));
    document.addEventListener("securitypolicyviolation", (event) =>
      heard.push(event.violatedDirective),
    );
  });
  await expect(board.getByText("put the block back")).toHaveCount(0);
  await press(board, "Step forward");
  await expectLines(board, ["code 2", "code 4"]);
  await expect(board.locator("[aria-live]")).toHaveText(
    "Up: broke a block, go deeper Lines 2 to 4: code 2 code 4",
  );
  await press(board, "Step back");
  await expectLines(board, ["code 1"]);
  expect(await page.evaluate(() => heard)).toEqual([
    { at: 1, kind: "stopped", direction: "up", throws: 1, positions: 2 },
    { at: 0, kind: "start", throws: 0, positions: 1 },
  ]);
  await expectAccessible(page);
});

test("it follows a late highlighter and a scaled slide, and outlasts errors and other modes", async ({
  page,
  open,
}) => {
  const board = await show({ page, open }, MARKUPS["plain text"], 'at="4" controls="none"');
  const listing = board.locator("[data-lines]");
  await page.addStyleTag({ content: "main { scale: 0.7 } big { line-height: 3 }" });
  await listing.evaluate((pre) => {
    pre.innerHTML = pre.innerHTML.replaceAll("code", "<big>code</big>");
  });
  await expectLines(board, ["code 40"]);

  await listing.evaluate((pre) => pre.setAttribute("data-lines", "1 start; 61 goal"));
  await expect(part(board, "error")).toContainText('data-lines cannot be "61 goal"');
  await expect(listing).toBeVisible();
  await listing.evaluate((pre) => pre.setAttribute("data-lines", "7 left"));
  await expectLines(board, ["code 7"]);

  await set(board, { mode: "play" });
  await expect(part(board, "code")).toHaveCount(0);
  await expect(listing).toBeVisible();
});

test("a blank line can be marked", async ({ page, open }) => {
  const board = await show(
    { page, open },
    '<pre data-lines="2 start"><b>one</b>\n\n<i>three</i></pre>',
  );
  const mark = board.locator(".mark");
  await expect(mark).toBeVisible();
  const middle = async (element) => {
    const { y, height } = await element.boundingBox();
    return y + height / 2;
  };
  const between =
    ((await middle(board.getByText("one", { exact: true }))) +
      (await middle(board.getByText("three")))) /
    2;
  await expect.poll(() => middle(mark)).toBeCloseTo(between, 0);
});

test("on paper the whole listing shows, with no marks or controls", async ({ page, open }) => {
  const board = await show({ page, open }, MARKUPS["plain text"]);
  await page.emulateMedia({ media: "print" });
  await expect(part(board, "controls")).toBeHidden();
  await expect(board.locator(".mark")).toBeHidden();
  expect(await part(board, "code").evaluate((code) => code.scrollHeight - code.clientHeight)).toBe(
    0,
  );
});

test("the pseudocode can be hidden alone", async ({ page, open }) => {
  const head = "<style>::part(code) { display: none }</style>";
  const board = await show({ page, open }, "", "", { head });
  await expect(board.getByText("Start of the search")).toBeVisible();
  await expect(board.getByText("put the block back")).toBeHidden();
});
