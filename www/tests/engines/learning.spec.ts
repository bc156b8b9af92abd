import { edits, run } from "../check/student.ts";
import { canvas, expectProperty, property } from "./figures.ts";
import { eventually, expect, test } from "./user.ts";

test("the tutorial's notes and slider drive its figures", async ({ user }) => {
  await user.visit("tutorial/index.html");
  await user.click({ css: "li", name: "enters the goal" });
  await expectProperty(user, "at", 3, "#throws");
  await user.screenshot("rules");

  await user.drag(await user.pointIn({ css: "input", name: "Limit" }, [0.25, 0.5]));
  await eventually(async () => expect(await property(user, "limit", "#growth")).toBeLessThan(7));
  await user.pointIn(canvas("#growth"));
});

test("the check page names a program's mistake", async ({ user }) => {
  await user.visit("check/index.html");
  const file = await eventually(async () => {
    const text = await user.read({ css: "textarea[readonly]" }, (area) => area.value);
    expect(text).toMatch(/\n0 0\n$/);
    return text;
  });
  await user.copy(run(edits.neverBreaks, file));
  await user.click({ css: "textarea:not([readonly])" });
  await user.press("Control+v");
  await user.sees({ css: "main" }, "blocks never break");
  await user.pointIn(canvas());
});
