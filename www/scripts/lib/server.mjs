// A static file server for this machine only.

import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".xml": "application/xml",
};

/** A request handler that serves the files of `folder` under the path `base`, and nothing else. */
export function files(folder, base = "/") {
  return async (request, response) => {
    try {
      const { pathname, search } = new URL(request.url, "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the base");
      let path = await realpath(join(folder, decodeURIComponent(pathname.slice(base.length))));
      if (!(path + sep).startsWith((await realpath(folder)) + sep)) throw new Error("outside");
      if ((await stat(path)).isDirectory()) {
        // Relative addresses in a folder's page need the final slash.
        if (!pathname.endsWith("/")) {
          response.writeHead(302, { location: `./${pathname.split("/").pop()}/${search}` }).end();
          return;
        }
        path = join(path, "index.html");
      }
      const body = await readFile(path);
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n");
    }
  };
}

/** Listens on loopback at `port`, or the next free one above it. Port 0 is any free port. */
export async function listen(handler, port = 0) {
  const server = createServer(handler).listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (error.code === "EADDRINUSE" && port < 65535) return listen(handler, port + 1);
    throw error;
  }
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
