import { transport } from "../controls/transport.ts";
import { verdictCard } from "../controls/verdict.ts";
import type { Key } from "../figure/mode.ts";
import { Player } from "./player.ts";

/** The best route, or the author's, with controls to move through it. */
export class ReplayMode extends Player {
  readonly below = [transport(this.figure, this), verdictCard(this.figure, this)];

  keys(): string {
    return this.figure.text.replayKeys;
  }

  key({ key, direction }: Key): boolean {
    if (direction) this.step(direction === "left" || direction === "up" ? -1 : 1);
    else if (key === " ") this.toggle();
    else if (key === "home") this.seek(0);
    else if (key === "end") this.seek(this.playback.moves.length);
    else return false;
    return true;
  }
}
