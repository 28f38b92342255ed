import { UmpireError } from "@umpire/client";
import { useErrorBoundary } from "preact/hooks";
import { Home } from "./home/Home";
import { type PlayerRoute, type Route, useRoute } from "./site/route";
import { useStore } from "./site/store";
import { useLoad } from "./site/use-load";
import { language } from "./text/language";
import { ConfirmDialogHost } from "./ui/ConfirmDialog";
import { Toasts } from "./ui/Toasts";
import { Pending, Trouble } from "./ui/Trouble";

export function App() {
  const route = useRoute();
  const [crash] = useErrorBoundary((error) => reportError(error));
  // Text is looked up while rendering, so a change of language renders everything again.
  useStore(language);
  return (
    <>
      {crash ? <Trouble error={crash} /> : <Page route={route} />}
      <ConfirmDialogHost />
      <Toasts />
    </>
  );
}

function Page({ route }: { route: Route }) {
  if (route.page === "home") return <Home />;
  if (route.page === "missing") return <Trouble error={new UmpireError("NOT_FOUND")} />;
  return "of" in route ? <PlayerPages route={route} /> : <RoomPages route={route} />;
}

function PlayerPages({ route }: { route: PlayerRoute }) {
  const { value: pages, error } = useLoad(() => import("./player/pages"), []);
  return pages ? <pages.PlayerPage route={route} /> : <Pending error={error} />;
}

/** All but the home page loads on demand. */
function RoomPages({ route }: { route: Extract<Route, { page: "new" | "room" }> }) {
  const { value: pages, error } = useLoad(() => import("./room/pages"), []);
  if (!pages) return <Pending error={error} />;
  if (route.page === "new") return <pages.StartPage game={route.game} bot={route.bot} />;
  return <pages.RoomPage key={`${route.room}/${route.table}`} room={route.room} table={route.table} />;
}
