export const tagline = "Roll once; the highest die wins.";

export default function Page({ html, yourMove, move }) {
  return html`<button class="button" disabled=${!yourMove} onClick=${() => move({})}>Roll</button>`;
}
