// The site's pages. Their HTML names source modules, which the dev server serves as usual. The build
// makes classic scripts of them, because modules do not load from file://.
import { readFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import type { EnvironmentOptions, Plugin } from "vite";
import { root } from "../lib/run.mjs";
import { WIDGET } from "./library.ts";
import { withListings } from "./listings.ts";

interface Page {
  name: string;
  /** Where it is in the site. */
  folder: string;
  /** Its HTML, for each language that has its own. */
  sources: string[];
}

export const PAGES: Page[] = [
  { name: "studio", folder: "", sources: ["index.html"] },
  {
    name: "tutorial",
    folder: "tutorial",
    sources: ["www/app/tutorial/index.html", "www/app/tutorial/zh.html"],
  },
  { name: "check", folder: "check", sources: ["www/app/check/index.html"] },
];

const TOO_OLD = "www/app/shell/too-old.ts";
const MODULE_TAG = /<script type="module" src="\.?\/([^"]+)"><\/script>/g;
/** What the root index.html says when it is opened straight from the checkout. */
const UNBUILT_NOTICE = /[ \t]*<!-- unbuilt -->.*?<!-- \/unbuilt -->\n?/s;

const read = (path: string): string => readFileSync(join(root, path), "utf8");

function entryOf(page: Page): string {
  const modules = [...read(page.sources[0]).matchAll(MODULE_TAG)].map(([, path]) => path);
  const entry = modules.find((path) => path !== WIDGET && path !== TOO_OLD);
  if (!entry) throw new Error(`${page.sources[0]} names no module of its own`);
  return entry;
}

function classicScript(entry: string, page: Page, target?: string): EnvironmentOptions {
  const { name } = parse(entry);
  return {
    consumer: "client",
    build: {
      target,
      outDir: join("dist/site", page.folder),
      lib: {
        entry,
        formats: ["iife"],
        name: "page",
        fileName: () => `${name}.js`,
        cssFileName: name,
      },
      rolldownOptions: { output: { strict: true } },
    },
  };
}

function builtTags(module: string, page: Page): string {
  const script = (src: string): string => `<script defer src="${src}"></script>`;
  if (module === WIDGET) return script(`${page.folder ? "../" : ""}curling-board.js`);
  const { name } = parse(module);
  const styles = module === TOO_OLD ? "" : `<link rel="stylesheet" href="${name}.css">`;
  return styles + script(`${name}.js`);
}

export function pages(): Plugin[] {
  const build: Plugin = {
    name: "curling:build-pages",
    apply: "build",
    config() {
      const environments: Record<string, EnvironmentOptions> = {};
      for (const page of PAGES) {
        environments[page.name] = classicScript(entryOf(page), page);
        environments[`${page.name}_too_old`] = classicScript(TOO_OLD, page, "es2015");
      }
      return { environments };
    },
    generateBundle() {
      const page = PAGES.find(({ name }) => name === this.environment.name);
      if (!page) return;
      for (const path of page.sources) {
        const source = withListings(read(path), join(root, path))
          .replace(UNBUILT_NOTICE, "")
          .replace(MODULE_TAG, (_, module) => builtTags(module, page));
        this.emitFile({ type: "asset", fileName: basename(path), source });
      }
    },
  };

  const serve: Plugin = {
    name: "curling:serve-pages",
    apply: "serve",
    transformIndexHtml: (html, { filename }) =>
      withListings(html, filename).replace(UNBUILT_NOTICE, ""),
    configureServer(server) {
      // Each page has the address that it has in the built site, so that links between them work.
      server.middlewares.use((request, _, next) => {
        const page = PAGES.find(({ folder }) => folder && request.url?.startsWith(`/${folder}/`));
        if (page) request.url = `/www/app${request.url}`;
        next();
      });
    },
  };
  return [build, serve];
}
