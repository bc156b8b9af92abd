// Runs the examples of docs/api.md. A line that ends in `// → value` must give that value.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/index.ts";

const doc = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
const examples = (language: string) =>
  [...doc.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map((match) => match[1]);

test("the scripts give what they say", async ({ page, open, server }) => {
  const imports = { "curling-board": server.url("curling-board.mjs") };
  expect(examples("js").length).toBeGreaterThan(5);
  for (const [index, example] of examples("js").entries()) {
    const checked = example.replace(/^(.*); \/\/ → (.*)$/gm, "results.push([$1, $2]);");
    const source = `import "curling-board"; export const results = [];\n${checked}`;
    const url = server.add(`example-${index}.js`, source, { "content-type": "text/javascript" });
    await open("", {
      script: false,
      head: `<script type="importmap">${JSON.stringify({ imports })}</script>`,
    });
    const results = await page.evaluate(async (url) => (await import(url)).results, url);
    expect(results, example).toHaveLength(example.split("→").length - 1);
    for (const [actual, stated] of results) expect(actual, example).toEqual(stated);
  }
});

test("the markup shows solved figures", async ({ page, open }) => {
  await open(examples("html").join(""));
  const throws = await page
    .locator("curling-board")
    .evaluateAll((figures) =>
      Promise.all(figures.map((figure) => figure.ready.then(() => figure.verdict?.throws))),
    );
  expect(throws).toEqual([2, 2, 2, 2, 2]);
});
