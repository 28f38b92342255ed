const FAR =
  "M0 160V96h22V80h20v22h16V70h10V56h4v14h10v36h24V88h26v16h22V76l14-12 14 12v30h22V84h24v18h18V66h26v30h22V82h26v78z";
const NEAR = "M0 160v-42h30v10h22v-22h28v26h30v-12h34v14h36v-16h30v12h26v-24h30v20h24v-12h30v46z";

/** A city at night under searchlights, in a box of 320 by 160. */
export function Skyline() {
  return (
    <>
      <path class="res-beam" d="M70 160L-10-40h70z" fill="#fff3c4" opacity=".13" />
      <path class="res-beam" d="M250 160l10-200h70z" fill="#fff3c4" opacity=".13" />
      <path d={FAR} fill="#2d3470" />
      <path d={NEAR} fill="#1b1d47" />
      <path
        d="M58 114h18M8 126h16M242 114h20M242 123h11M116 128h22M296 122h18M186 126h11"
        stroke="#ffd98a"
        stroke-width="4"
        stroke-dasharray="3 4"
        opacity=".6"
      />
    </>
  );
}
