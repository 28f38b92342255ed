import { isStatic, online } from "./hosting";
import { Store, useStore } from "./store";

const PLAYER_PAGES = ["quick", "leaders", "record", "match", "guest"] as const;

/** `of` is the game, the match or the secret that the page is about. */
export interface PlayerRoute {
  page: (typeof PLAYER_PAGES)[number] | "move" | "recover";
  of: string;
}

export type Route =
  | PlayerRoute
  | { page: "home" }
  | { page: "new"; game: string; bot: boolean }
  | { page: "room"; room: string; table: boolean }
  | { page: "missing" };

/** A file server has no page but the first, so in a static build any other path goes after the `#`. */
const deep = (path: string) => (isStatic ? `./#/${path}` : path);

/** The address bar as it would be with no such detour. */
const address = () =>
  new URL(location.hash.startsWith("#/") ? `.${location.hash.slice(1)}` : location.href, document.baseURI);

/** Links, relative to `document.baseURI`. */
export const paths = {
  home: "./",
  create: (game: string) => `./?new=${game}`,
  bot: (game: string) => `./?new=${game}&bot`,
  quick: (game: string) => `./?quick=${game}`,
  leaders: (game: string) => `./?leaders=${game}`,
  record: "./?record",
  match: (match: string) => `./?match=${match}`,
  guest: "./?guest",
  /** A browser sends the fragment to no server, so no log or preview gets the secret. */
  move: (secret: string) => `./#move=${secret}`,
  recover: (token: string) => `./#recover=${token}`,
  room: (room: string) => deep(`r/${encodeURIComponent(room)}`),
  table: (room: string) => `${paths.room(room)}/table`,
};

/** A link may be cut off in the middle of an escape. */
function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function parse(): Route {
  const base = new URL(document.baseURI).pathname;
  const { pathname, searchParams: query } = address();
  const [first, room, view] = pathname.slice(base.length).split("/");
  const game = query.get("new");
  if (first === "r" && room) return { page: "room", room: decode(room), table: online && view === "table" };
  if (first && first !== "index.html") return { page: "missing" };
  const [, linkKind, secret] = /^#(move|recover)=([\w-]+)/.exec(location.hash) ?? [];
  if (online && secret) return { page: linkKind === "move" ? "move" : "recover", of: secret };
  const page = PLAYER_PAGES.find((name) => query.has(name));
  if (online && page) return { page, of: query.get(page) ?? "" };
  return game ? { page: "new", game, bot: !online || query.has("bot") } : { page: "home" };
}

const route = new Store(parse());
/** While it is set, leaving the page at `url` requires that `confirmExit` resolves to true. */
let exitGuard: { url: string; confirmExit(): Promise<boolean> } | undefined;

addEventListener("popstate", async () => {
  if (!exitGuard) return route.set(parse());
  // The browser has already gone back, so the guarded page's entry is restored during the question.
  history.pushState(null, "", exitGuard.url);
  if (await exitGuard.confirmExit()) {
    exitGuard = undefined;
    history.back();
  }
});

/** Guards the current page against links, Back and closing. Returns a function that removes the guard. */
export function setExitGuard(confirmExit: () => Promise<boolean>): () => void {
  const requestBrowserPrompt = (event: Event) => event.preventDefault();
  exitGuard = { url: location.href, confirmExit };
  addEventListener("beforeunload", requestBrowserPrompt);
  return () => {
    exitGuard = undefined;
    removeEventListener("beforeunload", requestBrowserPrompt);
  };
}

export const useRoute = (): Route => useStore(route);

/** Leaving a replay replaces its history entry, so that Back does not reopen it. */
export function go(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[route.value.page === "match" ? "replaceState" : how](null, "", new URL(path, document.baseURI));
  scrollTo(0, 0);
  route.set(parse());
}

/** The click handler of a link inside the site. */
export async function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): Promise<void> {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { href } = event.currentTarget;
  if (!exitGuard || (await exitGuard.confirmExit())) go(href);
}

export const isLoopback = (url: string): boolean =>
  ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);

/** A URL for other people's devices, to which this page's own address may mean nothing. */
export function shareUrl(path: string): string {
  const shared = document.querySelector<HTMLMetaElement>('meta[name="share-base"]')?.content;
  return new URL(path, (isLoopback(location.href) && shared) || document.baseURI).href;
}
