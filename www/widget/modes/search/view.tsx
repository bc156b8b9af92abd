import type { JSX } from "preact";
import type { Search, SearchState } from "../../../model/modes/search.ts";
import { svgTag } from "../../../picture/svg.ts";
import { drawTree } from "../../../picture/tree.ts";
import { elementOf } from "../../../ui/shapes.tsx";
import { ZoomButton } from "../../controls/buttons.tsx";
import { Slider, Transport, transportKey } from "../../controls/transport.tsx";
import { sentences } from "../../describe.ts";
import type { Props, View } from "../../view.ts";
import { caption, describeStep } from "./sentences.ts";

function Below(props: Props<SearchState, Search>): JSX.Element {
  const { state, model: search, text, palette } = props;
  const { heading, furthest, now, moving, tree } = state;
  return (
    <>
      <div part="controls" class="search">
        <div class="transport">
          <Transport
            player={search}
            text={text}
            canGoBack={heading > 0}
            canGoOn={now.event !== "done"}
            playing={moving}
          />
          <Slider
            label={text.step}
            value={heading}
            most={furthest}
            seek={(step) => search.jumpTo(step)}
          />
          <ZoomButton {...props} />
        </div>
      </div>
      {tree && (
        <div part="tree">
          {elementOf(svgTag(drawTree(tree.roots, (node) => caption(text, node), palette)))}
        </div>
      )}
      <div part="status" class="search">
        {describeStep(props)}
      </div>
    </>
  );
}

export const searchView: View<SearchState, Search> = {
  Below,
  keys: ({ text }) => sentences(text.replayKeys, text.searchKeys, text.readKeys),
  news: (props) => (props.state.aloud && !props.state.moving ? describeStep(props) : ""),
  key(key, search) {
    if (key.key === "s") search.skip();
    else if (key.key === "n") search.findGoal();
    else return transportKey(key, search);
    return true;
  },
};
