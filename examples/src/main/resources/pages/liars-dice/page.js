export const tagline = "Bid on dice that you can't see, and call the bluff.";
export const minutes = "10";
export const stylesheet = "page.css";
export const howTo = [
  "You see only your own dice.",
  "Bid how many of everyone's dice show a face. Each bid must be higher.",
  "Or challenge the last bid. Whoever was wrong loses a die.",
];
export const text = {
  "error.TOO_LOW": "Bid more dice, or as many with a higher face.",
  "reason.last-dice": "Nobody else has any dice.",
};

const FACES = [1, 2, 3, 4, 5, 6];

export default function Page({ html, view: { round, cup }, yourMove, move, name }) {
  const dice = (faces) => faces.map((face) => html`<b class="die">${face}</b>`);
  const said = ({ seat, bid }) => html`<p>${name(seat)} bid ${bid.count} × ${dice([bid.face])}</p>`;
  const bid = (event) => {
    event.preventDefault();
    move({ type: "bid", count: event.target.count.valueAsNumber, face: Number(event.submitter.value) });
  };
  const { claim, last } = round;
  return html`
    <p class="row">
      ${round.dice.map((count, seat) => html`
        <span class="tag ${seat === round.mover ? "bright" : ""}">${name(seat)}: ${count}</span>`)}
    </p>
    ${cup.length > 0 && html`<h2>Your dice</h2><p class="row">${dice(cup)}</p>`}
    ${claim ? said(claim) : html`<p>No bid yet.</p>`}
    ${yourMove && html`
      <form class="stack" onSubmit=${bid}>
        <label>How many?
          <input class="field" name="count" type="number" min="1" required defaultValue=${claim?.bid.count ?? 1} />
        </label>
        <p class="row fill">${FACES.map((face) => html`<button class="button" value=${face}>× ${face}</button>`)}</p>
      </form>
      <button class="button danger" disabled=${!claim} onClick=${() => move({ type: "challenge" })}>Liar!</button>`}
    ${last && html`
      <h2>${name(last.loser)} lost a die</h2>
      ${last.claim && said(last.claim)}
      ${last.cups.map((faces, seat) => html`<p class="row">${dice(faces)} ${name(seat)}</p>`)}`}`;
}
