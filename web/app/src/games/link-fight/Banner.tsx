import "./fight.css";
import { Sprite } from "./Sprite";

/** The head of every page before the bout. */
export function Banner({ title, lead }: { title: string; lead: string }) {
  return (
    <div class="fight-banner">
      <Sprite seat={0} pose="ready" />
      <div>
        <h2>{title}</h2>
        <p>{lead}</p>
      </div>
    </div>
  );
}
