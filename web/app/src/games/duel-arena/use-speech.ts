import type { Line } from "@umpire/client";
import { useState } from "preact/hooks";
import { useChange, useUnmutedChat } from "../kit";

const SPEECH_DURATION_MS = 7_000;

/** Returns the chat lines that arrived in the last `SPEECH_DURATION_MS`, oldest first. */
export function useSpeech(): Line[] {
  const chat = useUnmutedChat();
  const latestNumber = chat.at(-1)?.number ?? 0;
  const [expiredNumber, setExpiredNumber] = useState(latestNumber);
  useChange(latestNumber, () => setTimeout(() => setExpiredNumber(latestNumber), SPEECH_DURATION_MS));
  return chat.filter((line) => line.number > expiredNumber);
}
