// The site has the lobby, chat, clock and result. This file draws one viewer's view.
export const tagline = "Pick the lowest number that nobody else picks.";
export const minutes = "1";
export const howTo = [
  "Everyone picks a number from 1 to 5, in secret.",
  "A number that two players picked is out.",
  "The lowest number left wins.",
];
export const text = {
  "error.ALREADY_PICKED": "You have picked already.",
  "reason.showdown": "The lowest number that nobody else picked wins.",
};

export default function Page({ html, view, yourMove, move, name }) {
  const seat = (picked, i) => html`<li>${name(i)}: <b>${view.numbers[i] ?? (picked ? "picked" : "…")}</b></li>`;
  const button = (number) =>
    html`<button class="button" disabled=${!yourMove} onClick=${() => move({ number })}>${number}</button>`;
  return html`
    <h2>Pick a number</h2>
    <p class="row fill">${[1, 2, 3, 4, 5].map(button)}</p>
    <ul>${view.picked.map(seat)}</ul>`;
}
