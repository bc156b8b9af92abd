// Messages that float over the header, so that they move nothing.
import { follow, fromLetters, MOST_THROWS } from "../../../model/route.ts";
import { fromLine } from "../../../model/squares.ts";
import { h, setText } from "../../../ui/dom.ts";
import { errorText } from "../../../ui/errors.ts";
import { button } from "../../shell/controls.ts";
import { language } from "../../shell/index.ts";
import { stepExample } from "../dialogs/examples.ts";
import { openPuzzle, showPuzzles } from "../dialogs/puzzle.ts";
import { exampleOn } from "../state/examples.ts";
import type { BadLink } from "../state/link.ts";
import type { Sheet } from "../state/sheet.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { closeButton, renderWith } from "./controls.ts";

const problems = h("div", { role: "alert" });

/** One problem at a time, which stays until it is closed or the board changes. */
export function showProblem(message: string): void {
  const close = closeButton(() => problems.replaceChildren());
  problems.replaceChildren(h("div", { class: "notice problem" }, h("p", {}, message), close));
}

export function badLinkText({ fault, cause }: BadLink): string {
  const { link } = t();
  if (fault === "long") return link.long(MOST_THROWS);
  return fault === "cut" ? link.cut : `${link.damaged}\n${errorText(cause, language())}`;
}

const isWon = ({ figure, game }: Sheet): boolean =>
  figure.mode === "play" &&
  follow(fromLine(figure.board), fromLetters(game)).at(-1)?.outcome === "goal";

/** After a win: the next example, or another puzzle of the same level. */
function createOffer(studio: Studio): HTMLElement {
  const goOn = async (): Promise<void> => {
    const { origin } = studio.sheet;
    const level = origin.kind === "puzzle" && origin.level;
    if (exampleOn(studio.sheet)) stepExample(studio, 1);
    else if (!level || !(await openPuzzle(studio, level))) showPuzzles(studio);
  };
  const offer = button("", goOn, "notice primary");
  renderWith(studio, () => {
    offer.hidden = !isWon(studio.sheet);
    setText(offer, `${t().puzzle.next} →`);
  });
  return offer;
}

export function createNotices(studio: Studio): HTMLElement {
  let shown: { sheet?: Sheet; badLink?: BadLink } = {};
  renderWith(studio, () => {
    const { sheet, badLink } = studio;
    if (sheet === shown.sheet && badLink === shown.badLink) return;
    shown = { sheet, badLink };
    if (badLink) showProblem(badLinkText(badLink));
    else problems.replaceChildren();
  });
  return h("div", { class: "notice-area" }, problems, createOffer(studio));
}
