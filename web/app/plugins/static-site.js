import { defaultClientConditions } from "vite";

/**
 * Builds for a plain file host, which sends no headers and rewrites no paths. With the URL of a `server`
 * the site plays there; with none, the condition `solo` gives it the rooms of `src/solo`.
 */
export function staticSite(server) {
  if (server && !URL.canParse(server)) throw new Error(`--server needs a URL, not ${server}`);
  const url = server && new URL(server);
  const settings = url
    ? { STATIC_SITE: true, SERVER_URL: url.origin + url.pathname.replace(/\/?$/, "/") }
    : { STATIC_SITE: true, SOLO: true };
  // The server may also hold a game's own page: its script, style and pictures.
  const sources = url ? `'self' ${url.origin} ${url.origin.replace("http", "ws")}` : "'self'";
  const policy = `default-src ${sources}; img-src ${sources} data:; object-src 'none'; base-uri 'self'; form-action 'self'`;
  const head = [
    '<base href="./">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="referrer" content="same-origin">',
    '<meta name="generator" content="Umpire">',
  ];
  return {
    name: "static-site",
    config: () => ({
      define: Object.fromEntries(
        Object.entries(settings).map(([name, value]) => [`import.meta.env.${name}`, JSON.stringify(value)]),
      ),
      // The default format would inline the rules, which a browser test imports as a module.
      worker: { format: "es" },
      resolve: { conditions: [...(url ? [] : ["solo"]), ...defaultClientConditions] },
    }),
    transformIndexHtml: (html) => html.replace('<base href="/">', head.join("\n    ")),
  };
}
