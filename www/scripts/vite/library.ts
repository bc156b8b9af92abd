// The npm package's two scripts. The site gets the classic one too.
import type { EnvironmentOptions, Plugin } from "vite";

export const WIDGET = "www/widget/index.ts";

/** Without it a classic script is read in its page's encoding, which garbles Chinese and Japanese. */
const BYTE_ORDER_MARK = "\uFEFF";

const classic: EnvironmentOptions = {
  consumer: "client",
  build: {
    outDir: "dist",
    lib: { entry: WIDGET, formats: ["iife"], name: "Curling", fileName: () => "curling-board.js" },
    rolldownOptions: {
      output: {
        // A second copy of the script must not replace a started `Curling`.
        postBanner: `${BYTE_ORDER_MARK}"use strict";if(!globalThis.Curling?.solveAsync){`,
        postFooter: "}",
      },
    },
  },
};

const module: EnvironmentOptions = {
  consumer: "client",
  build: {
    outDir: "dist",
    lib: { entry: WIDGET, formats: ["es"], fileName: () => "curling-board.mjs" },
  },
};

export function library(): Plugin {
  return {
    name: "curling:library",
    apply: "build",
    config: () => ({ environments: { library: classic, library_module: module } }),
    generateBundle(_, bundle) {
      const script = bundle["curling-board.js"];
      if (script?.type !== "chunk") return;
      this.emitFile({ type: "asset", fileName: "site/curling-board.js", source: script.code });
      // The same as text, for the page's download button: from file:// it could not be fetched.
      const source = `globalThis.curlingWidgetSource = ${JSON.stringify(script.code)};\n`;
      this.emitFile({ type: "asset", fileName: "site/widget-source.js", source });
    },
  };
}
