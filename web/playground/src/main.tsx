import "../../app/src/ui/tokens.css";
import "../../app/src/ui/base.css";
import "../../app/src/ui/button.css";
import "./playground.css";
import { render } from "preact";
import { Playground } from "./Playground";

render(<Playground />, document.body);
