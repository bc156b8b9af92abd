import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULTS, type Figure } from "../../../model/figure.ts";
import { countThrows } from "../../../model/route.ts";
import type { Snapshot } from "../../../model/session.ts";
import { Button, Segmented } from "../../../ui/button.tsx";
import { fitsStrip, stillOf } from "../../../widget/still.ts";
import { language } from "../../shell/language.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { Dialog } from "../view/dialog.tsx";
import { Picture } from "../view/picture.tsx";
import { MarkingBoard, MarkingTools } from "./marking.tsx";
import { type Choices, figureToSend, type Offer, type Subject, stillFigure } from "./offer.ts";
import { EmbedOutput, LinkOutput, PictureOutput, TextOutput } from "./outputs.tsx";
import { useWorkedOut } from "./preview.ts";

const WAYS = ["link", "embed", "picture", "text"] as const;

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

function Check({ checked, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {children}
    </label>
  );
}

/** What the preview cannot show: what a reader can do with it, and any doubt about its route. */
function aboutOf(subject: Subject, offer: Offer, state: Snapshot | undefined): string {
  const { share } = t();
  const throws = state?.mode === "replay" ? countThrows(state.moves) : 0;
  const limit = state?.figure.limit ?? Infinity;
  const remarks = [
    share.about[subject],
    subject === "route" && offer.kindOfRoute === "unproven" && share.unproven,
    throws > limit && share.overLimit(throws, limit),
  ];
  return remarks.filter(Boolean).join(" ");
}

interface ShareProps {
  studio: Studio;
  offer: Offer;
  onClose(): void;
}

export function ShareDialog({ studio, offer, onClose }: ShareProps): JSX.Element {
  const { share, marks } = t();
  const { session, figure: shown } = studio;
  const [way, setWay] = useState<(typeof WAYS)[number]>("link");
  const [isMarking, setMarking] = useState(false);
  const [choices, setChoices] = useState<Choices & { still: boolean; strip: boolean }>({
    subject: offer.usual,
    atStop: true,
    secret: shown.spoilers === "none",
    tree: shown.tree,
    still: false,
    strip: false,
  });
  const { subject } = choices;
  const option = (name: Exclude<keyof typeof choices, "subject">, label: string): JSX.Element => (
    <Check checked={choices[name]} onChange={(on) => setChoices({ ...choices, [name]: on })}>
      {label}
    </Check>
  );

  const live = figureToSend(shown, offer, choices);
  const bare: Figure = { ...DEFAULTS, board: shown.board, mode: "view" };
  const sent = way === "embed" && choices.still ? stillFigure(live) : live;
  // The page knows the route, so the preview need not search for it again.
  const previewed = subject === "route" ? { ...sent, route: offer.route } : sent;
  const worked = useWorkedOut(way === "text" ? bare : previewed);
  const state = typeof worked === "object" ? worked : undefined;
  const moves = way === "picture" && state?.mode === "replay" ? state.moves : [];
  const canStrip = moves.length > 1 && fitsStrip(session.board, moves.length);
  const isStrip = canStrip && choices.strip;
  const pictured = isStrip && state ? ({ ...state, mode: "view", moves } as const) : state;
  const still = pictured && stillOf(pictured, language(), isStrip);
  const nameOf = (each: Subject): string =>
    share.subjects[each === "route" && offer.kindOfRoute !== "best" ? "thisRoute" : each];

  return (
    <Dialog title={share.title} class="wide share" onClose={onClose}>
      <div class="stack">
        {way !== "text" && (
          <Segmented
            label={share.what}
            options={offer.subjects}
            nameOf={nameOf}
            value={subject}
            onChange={(chosen) => setChoices({ ...choices, subject: chosen })}
          />
        )}
        <div class="easel" aria-busy={worked === "working"}>
          {state && isMarking && way !== "text" ? (
            <MarkingBoard session={session} state={state} />
          ) : (
            still && <Picture drawing={still.drawing} label={share.preview} />
          )}
          {typeof worked === "string" && <p class="muted">{share[worked]}</p>}
        </div>
        {way !== "text" && (
          <Button class="link" aria-expanded={isMarking} onClick={() => setMarking(!isMarking)}>
            {isMarking ? marks.done : marks.add}
          </Button>
        )}
        {way !== "text" && isMarking && <MarkingTools session={session} marks={shown.marks} />}
      </div>
      <div class="stack">
        <Segmented
          label={share.how}
          options={WAYS}
          nameOf={(each) => share.ways[each]}
          value={way}
          onChange={setWay}
        />
        <p role="status">{way === "text" ? share.judgeText : aboutOf(subject, offer, state)}</p>
        {way !== "text" && (
          <div class="checks">
            {subject === offer.usual &&
              offer.stop &&
              option("atStop", share.startAt(offer.stop, subject === "search"))}
            {subject === "challenge" && way !== "picture" && option("secret", share.secret)}
            {subject === "search" && option("tree", share.tree)}
            {way === "embed" && option("still", share.still)}
            {canStrip && option("strip", share.strip)}
            {moves.length > 1 && !canStrip && <p class="muted">{share.noStrip}</p>}
          </div>
        )}
        {way === "link" && <LinkOutput figure={sent} />}
        {way === "embed" && <EmbedOutput figure={sent} />}
        {way === "picture" && still && <PictureOutput figure={sent} still={still} />}
        {way === "text" && <TextOutput figure={sent} />}
      </div>
    </Dialog>
  );
}
