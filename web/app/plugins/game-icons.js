import { createRequire } from "node:module";

const PREFIX = "game-icon:";

/** `import sword from "game-icon:broadsword"` gives that icon's path data, in a square of 512. */
export function gameIcons() {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const paths = [...(icons[name]?.body ?? "").matchAll(/ d="([^"]+)"/g)];
      if (paths.length !== 1) this.error(`game-icons has no icon of one path named "${name}"`);
      return `export default ${JSON.stringify(paths[0][1])}`;
    },
  };
}
