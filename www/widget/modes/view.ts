import { replayScene, type Scene } from "../render/scene.ts";
import { Player } from "./player.ts";

/** A still figure. It shows a route only when the author gives `route` or `at`. */
export class ViewMode extends Player {
  override wantsBest(): boolean {
    return super.wantsBest() && this.figure.settings.at !== null;
  }

  override scene(): Scene {
    const showsRoute = this.authored() || this.wantsBest();
    return showsRoute ? super.scene() : replayScene(this.figure.settings.board, [], 0);
  }

  override cue(at: number): void {
    super.cue(at, false);
  }

  override play(): void {}
}
