import type { PlayerRoute } from "../site/route";
import { GuestPage } from "./GuestPage";
import { LeadersPage } from "./LeadersPage";
import { MatchPage } from "./MatchPage";
import { MovePage } from "./MovePage";
import { QuickPage } from "./QuickPage";
import { RecordPage } from "./RecordPage";

export function PlayerPage({ route: { page, of } }: { route: PlayerRoute }) {
  switch (page) {
    case "quick":
      return <QuickPage key={of} game={of} />;
    case "leaders":
      return <LeadersPage game={of} />;
    case "record":
      return <RecordPage />;
    case "match":
      return <MatchPage id={of} />;
    case "guest":
      return <GuestPage />;
    case "move":
    case "recover":
      return <MovePage key={of} secret={of} isRecovery={page === "recover"} />;
  }
}
