/** All that a game's folder takes from the shell, but for its card, which imports only types. */
export { EndCard } from "../room/EndCard";
export { HowTo } from "../room/HowTo";
export { Invite } from "../room/Invite";
export { useChange, useKeys } from "../site/hooks";
export { paths } from "../site/route";
export { play, type Sound, sounds } from "../site/sound";
export { t as shellText } from "../text";
export { catalogue, listOf } from "../text/catalogue";
export { language } from "../text/language";
export { Avatar, seatColour } from "../ui/Avatar";
export { Button, LinkButton } from "../ui/Button";
export { Choice, Switch } from "../ui/Choice";
export { Clock, useTimeLeft } from "../ui/Clock";
export { Dialog } from "../ui/Dialog";
export { Glyph, Icon } from "../ui/Icon";
export { NameForm } from "../ui/NameForm";
export { toast } from "../ui/Toasts";
export type * from "./game";
