import "./chat.css";
import type { Line } from "@umpire/client";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useChange } from "../site/hooks";
import { play, sounds } from "../site/sound";
import { useStore } from "../site/store";
import { findVisit, hashChatLine, recordVisit } from "../site/visits";
import { t } from "../text";
import { seatColour } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { toast } from "../ui/Toasts";
import { muting, useUnmutedChat } from "./muting";
import { useSession } from "./session";

const LONGEST_LINE = 280;
const PREVIEW = 60;
const PHRASES = ["luck", "nice", "oops", "goodGame"] as const;

/** The chat's button, and its panel, which leaves the game playable behind it. */
export function Chat() {
  const { room, chat, you, playerId, game } = useSession();
  const muted = useStore(muting);
  const latest = chat.at(-1)?.number ?? 0;
  const [open, setOpen] = useState(false);
  const mine = (line: Line) => line.player === playerId;
  const [read, setRead] = useState(() => findLastReadNumber(room.id, chat, playerId));
  const shown = useUnmutedChat();
  const unread = open ? [] : shown.filter((line) => line.number > read && !mine(line));
  const removePreview = useRef<() => void>(undefined);
  useChange(latest, () => {
    const line = unread.at(-1);
    if (line?.number !== latest) return;
    play(sounds.chat);
    if (game.showsChat) return;
    const letters = [...line.text];
    removePreview.current?.();
    removePreview.current = toast(
      `${line.name}: ${letters.slice(0, PREVIEW).join("")}${letters.length > PREVIEW ? "…" : ""}`,
    );
  });
  // The home page reports a new message until the last line of another player is read or muted.
  const lastOtherLine = chat.findLast((line) => !mine(line));
  const chatHash = lastOtherLine && unread.length === 0 ? hashChatLine(lastOtherLine) : undefined;
  useEffect(() => {
    if (chatHash !== undefined) recordVisit(room, { chatHash });
  }, [chatHash, you]);
  const button = useRef<HTMLSpanElement>(null);
  const toggle = () => {
    removePreview.current?.();
    setRead(latest);
    setOpen(!open);
    if (open) button.current?.querySelector("button")?.focus();
  };
  return (
    <>
      <span ref={button} class="chat-button" data-unread={unread.length || undefined}>
        <Button
          kind="quiet"
          icon="chat"
          label={unread.length > 0 ? t("chat.unread", { count: unread.length }) : t("chat.title")}
          aria-expanded={open}
          onClick={toggle}
        />
      </span>
      {open && (
        <section
          class="chat panel stack"
          aria-label={t("chat.title")}
          onKeyDown={(event) => event.key === "Escape" && toggle()}
        >
          <div class="dialog-head">
            <h2>{t("chat.title")}</h2>
            <Switch
              label={t("chat.muteAll")}
              on={muted.everyone}
              onChange={(everyone) => muting.set({ ...muted, everyone })}
            />
            <Button kind="quiet" icon="close" label={t("site.close")} onClick={toggle} />
          </div>
          <MutedPlayers />
          <Lines lines={shown} mine={mine} />
          {you !== null && <Phrases />}
          {you !== null && <Composer />}
        </section>
      )}
    </>
  );
}

/** For a room in which this browser has had a seat, lines that arrived since its last visit are unread. */
function findLastReadNumber(roomId: string, chat: Line[], playerId: string | undefined): number {
  const visit = findVisit(roomId);
  const isRead = (line: Line) => !visit || line.player === playerId || hashChatLine(line) === visit.chatHash;
  return chat.findLast(isRead)?.number ?? 0;
}

function MutedPlayers() {
  const { chat } = useSession();
  const muted = muting.value;
  const lastLines = muted.players.flatMap((player) => chat.findLast((line) => line.player === player) ?? []);
  if (lastLines.length === 0) return null;
  const unmute = (player: string) =>
    muting.set({ ...muted, players: muted.players.filter((other) => other !== player) });
  return (
    <div class="chat-phrases">
      {lastLines.map(({ player, name }) => (
        <Button key={player} icon="mute" onClick={() => unmute(player)}>
          {t("chat.unmute", { name })}
        </Button>
      ))}
    </div>
  );
}

function Lines({ lines, mine }: { lines: Line[]; mine(line: Line): boolean }) {
  const log = useRef<HTMLDivElement>(null);
  const latest = lines.at(-1)?.number;
  useLayoutEffect(() => {
    if (latest) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [latest]);
  const mute = (player: string) =>
    muting.set({ ...muting.value, players: [...muting.value.players, player] });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={log} class="chat-lines" role="log" aria-label={t("chat.title")} tabIndex={0}>
      {lines.length === 0 && <p class="muted">{t("chat.empty")}</p>}
      {lines.map((line) => (
        <div
          key={line.number}
          class="chat-line"
          data-mine={mine(line)}
          style={{ "--seat": seatColour(line.seat) }}
        >
          <p>
            <bdi class="chat-name">{line.name}</bdi>
            <bdi>{line.text}</bdi>
          </p>
          {!mine(line) && (
            <Button
              kind="quiet"
              icon="mute"
              label={t("chat.mute", { name: line.name })}
              onClick={() => mute(line.player)}
            />
          )}
        </div>
      ))}
    </div>
  );
}

function Phrases() {
  const { send } = useSession();
  return (
    <div class="chat-phrases">
      {PHRASES.map((phrase) => t(`phrase.${phrase}`)).map((text) => (
        <Button key={text} onClick={() => send({ type: "chat", text })}>
          {text}
        </Button>
      ))}
    </div>
  );
}

function Composer() {
  const { match, send } = useSession();
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // An on-screen keyboard would cover the move buttons while the clock runs.
    const isClockRunning = match?.yourMove && match.timeLeftMs != null;
    if (!(isClockRunning && matchMedia("(pointer: coarse)").matches)) field.current?.focus();
  }, []);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await send({ type: "chat", text: text.trim() }))) setText((typed) => typed || text);
  };
  return (
    <form class="chat-composer" onSubmit={submit}>
      <input
        ref={field}
        class="field"
        value={text}
        maxLength={LONGEST_LINE}
        aria-label={t("chat.message")}
        placeholder={t("chat.message")}
        autocomplete="off"
        enterkeyhint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button kind="primary" type="submit" icon="send" label={t("chat.send")} />
    </form>
  );
}
