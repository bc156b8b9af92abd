// The classic script's entry. A second copy leaves the first in place, since it may be started.
import * as library from "./index.ts";

const scope = globalThis as { Curling?: Partial<typeof library> };
// Not `??=`: an element with the id "Curling" is a global too.
if (!scope.Curling?.init) scope.Curling = library;
