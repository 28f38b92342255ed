import { UmpireError } from "./error.js";

const TIMEOUT_MS = 10_000;
const PROBLEM_CONTENT_TYPE = /^application\/problem\+json\s*(;|$)/i;

export interface Call {
  token?: string | undefined;
  /** Sent as JSON, by POST. */
  body?: unknown;

  timeoutMs?: number;
  /** Lets the caller cancel. The timeout aborts it too. */
  controller?: AbortController;
  /** How a successful response's body is read. The default is `json`. */
  responseType?: "json" | "blob";
}

/** `body` is undefined when the server has nothing to say, or the frame is unchanged. */
export interface Answer<T> {
  body: T | undefined;
  /** Identifies a frame. Proxies change or remove an ETag, but leave this header alone. */
  frameTag: string | undefined;
}

/** Makes one request, and rejects only with an {@link UmpireError}. */
export async function exchange<T>(url: URL, call: Call): Promise<Answer<T>> {
  const { token, body, timeoutMs = TIMEOUT_MS, controller = new AbortController() } = call;
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),

        ...(body ? { "Content-Type": "application/json" } : {}),
      },
      body: JSON.stringify(body),
      cache: "no-store",
      signal: controller.signal,
    });
    const frameTag = response.headers.get("Umpire-Frame-Tag") ?? undefined;
    if (response.status === 204) return { body: undefined, frameTag };
    if (!response.ok) throw await readRefusal(response);
    return { body: await response[call.responseType ?? "json"](), frameTag };
  } catch (cause) {
    throw UmpireError.from(cause);
  } finally {
    clearTimeout(timer);
  }
}

export async function request<T>(url: URL, call: Call = {}): Promise<T> {
  return (await exchange<T>(url, call)).body as T;
}

/** An error response of any other content type is a proxy's, so the server was not reached. */
async function readRefusal(response: Response): Promise<UmpireError> {
  if (!PROBLEM_CONTENT_TYPE.test(response.headers.get("Content-Type") ?? "")) {
    await response.body?.cancel();
    return new UmpireError("OFFLINE", `HTTP status ${response.status} with no problem details`);
  }
  const problem: { code?: string; detail?: string; subcode?: string } = await response.json();
  return new UmpireError(problem.code ?? "OFFLINE", problem.detail, problem.subcode);
}
