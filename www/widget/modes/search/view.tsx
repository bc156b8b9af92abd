import type { JSX } from "preact";
import type { Search, SearchState } from "../../../model/modes/search.ts";
import { transportKey } from "../../controls/transport.tsx";
import { sentences } from "../../describe.ts";
import type { View } from "../../view.ts";
import { Code } from "./code.tsx";
import { Controls } from "./controls.tsx";
import { Facts } from "./facts.tsx";
import { describeLines } from "./listing.ts";
import type { SearchProps } from "./props.ts";
import { describeStep } from "./sentences.ts";
import { TreePart } from "./tree.tsx";

function Below(props: SearchProps): JSX.Element {
  const { tree, listing } = props.state;
  // An author's listing stands beside the board. The pseudocode goes with the rest of the status.
  return (
    <>
      {listing && <Code {...props} />}
      <Controls {...props} />
      {tree && <TreePart {...props} forest={tree} />}
      <div part="status" class="search">
        <Facts {...props} />
        {!listing && <Code {...props} />}
      </div>
    </>
  );
}

export const searchView: View<SearchState, Search> = {
  Below,
  keys: ({ text }) => sentences(text.replayKeys, text.searchKeys, text.readKeys),
  news(props) {
    const { aloud, moving } = props.state;
    return aloud && !moving ? [describeStep(props), describeLines(props)].join("\n").trim() : "";
  },
  key(key, search) {
    if (key.key === "s") search.skip();
    else if (key.key === "n") search.findGoal();
    else return transportKey(key, search);
    return true;
  },
};
