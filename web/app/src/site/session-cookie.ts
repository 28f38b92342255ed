import { adopt, guests } from "./guest";
import { isStatic } from "./hosting";
import { server } from "./server";

const RESTORE_TIMEOUT_MS = 3_000;

/**
 * Keeps the current guest's token in the server's cookie, which outlasts `localStorage`. With no stored
 * guest, it resolves once the cookie's guest is restored, or after `RESTORE_TIMEOUT_MS`.
 */
export async function syncSessionCookie(): Promise<void> {
  if (isStatic) return;
  let storedToken: string | undefined;
  const storeToken = () => {
    const token = guests.value[0]?.token;
    // A refused token is reported by the first request that needs it.
    if (token && token !== storedToken) server.openSession(token).catch(() => undefined);
    storedToken = token;
  };
  guests.watch(storeToken);
  storeToken();
  if (storedToken) return;
  const restoration = server.openSession().then(
    (guest) => guest && guests.value.length === 0 && adopt(guest),
    () => undefined,
  );
  await Promise.race([restoration, new Promise((resolve) => setTimeout(resolve, RESTORE_TIMEOUT_MS))]);
}
