import type { Search, SearchState } from "../../../model/modes/search.ts";
import type { Props } from "../../view.ts";

export type SearchProps = Props<SearchState, Search>;
