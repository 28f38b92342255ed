/**
 * A refusal, by the server's code for it. Three codes are the client's own: `OFFLINE` when no answer
 * came; `CLOSED` for a command that was still unanswered when its connection was closed, or a search
 * that was aborted; and `OUTBOX_FULL` for a command that was not sent because too many are unanswered.
 */
export class UmpireError extends Error {
  override readonly name = "UmpireError";

  constructor(
    readonly code: string,
    message: string = code,
    /** Refines `code`. It is `BANNED` for the `BAD_TOKEN` of a banned guest. */
    readonly subcode?: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED"].includes(this.code);
  }

  /** Anything that is not a refusal, such as a failed `fetch`, counts as no answer. */
  static from(cause: unknown): UmpireError {
    return cause instanceof UmpireError ? cause : new UmpireError("OFFLINE", String(cause));
  }
}
