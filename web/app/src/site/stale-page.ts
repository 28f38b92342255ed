/**
 * Reloads the page if one of its scripts fails to load because the server has been upgraded. If the server
 * is only unreachable, a reload would replace the page with the browser's error.
 */
export function reloadAfterUpgrade(): void {
  const entryPath = document.querySelector("script[type=module]")?.getAttribute("src");
  addEventListener("vite:preloadError", async () => {
    const response = await fetch(document.baseURI, { cache: "no-store" }).catch(() => undefined);
    if (entryPath && response?.ok && !(await response.text()).includes(entryPath)) location.reload();
  });
}
