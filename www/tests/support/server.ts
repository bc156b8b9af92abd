// The tests' own servers, which can add pages and headers to a built folder.

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves the files of `folder` under the path `base`, and nothing outside it. */
export function files(folder: string, base = "/"): RequestListener {
  const serve = sirv(folder, { dev: true });
  return (request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    serve(request, response);
  };
}

/** Listens on a free port of this machine. */
export async function listen(handler: RequestListener) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
