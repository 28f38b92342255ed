import { gzipSync } from "node:zlib";

/** Fails the build if index.html and the scripts and styles that it names gzip to over `limit` bytes. */
export function homeWeight(limit) {
  return {
    name: "home-weight",
    writeBundle(_, bundle) {
      const html = bundle["index.html"].source;
      const named = Object.values(bundle).filter(
        ({ fileName }) => /\.(js|css)$/.test(fileName) && html.includes(fileName),
      );
      const texts = [html, ...named.map((file) => file.code ?? file.source)];
      const weight = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
      const report = `The home page weighs ${weight} bytes gzipped; the limit is ${limit}`;
      if (weight > limit) this.error(report);
      this.info(report);
    },
  };
}
