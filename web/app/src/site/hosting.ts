/** False in a static build that was given no server. Whatever needs a server must then stay hidden. */
export const online: boolean = !import.meta.env.SOLO;

/** Whether the site is plain files on some host, and not served by Umpire. */
export const isStatic: boolean = Boolean(import.meta.env.STATIC_SITE);

/** Where the Umpire server is. It ends in a slash. */
export const serverUrl: string = import.meta.env.SERVER_URL ?? new URL(".", document.baseURI).href;
