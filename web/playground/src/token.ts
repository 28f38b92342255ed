const STORAGE_KEY = "umpire:playground-token";
const FRAGMENT_PREFIX = "#token=";

/**
 * Returns the playground's token. The URL that `serve --dev` prints has it in the fragment, from
 * where it is moved to local storage, because the fragment also holds the current step.
 */
export function loadToken(): string {
  if (location.hash.startsWith(FRAGMENT_PREFIX)) {
    localStorage.setItem(STORAGE_KEY, location.hash.slice(FRAGMENT_PREFIX.length));
    history.replaceState(null, "", location.pathname);
  }
  return localStorage.getItem(STORAGE_KEY) ?? "";
}
