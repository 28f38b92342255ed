import { useIsStable } from "../site/hooks";

/** The longest time between the two taps of a double tap. */
export const DOUBLE_TAP_MS = 500;

/** Whether a tap on a control that has just appeared could be the second tap of a double tap. */
export function useIsWithinDoubleTap(): boolean {
  return !useIsStable("mounted", DOUBLE_TAP_MS);
}
