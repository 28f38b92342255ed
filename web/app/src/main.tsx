import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./App";
import { syncSessionCookie } from "./site/session-cookie";
import { reloadAfterUpgrade } from "./site/stale-page";

reloadAfterUpgrade();
void syncSessionCookie().then(() => render(<App />, document.body));
