import "./colosseum.css";

const count = (length: number) => Array.from({ length }, (_, i) => i);
const SHIRTS = ["#f0483e", "#ffc53d", "#2f8cf0", "#fff0d4", "#5fd896", "#c3a2ff", "#fff0d4"];
const STARS = count(46)
  .map((i) => `M${(i * 347) % 1600} ${20 + ((i * i * 37) % 190)}h0`)
  .join("");

/** The stands curve up towards both edges. */
const lift = (x: number) => -(((x - 800) / 800) ** 2) * 70;
const band = (top: number) => `M0 ${top - 70}q800 140 1600 0V700H0z`;

function Crowd({ y, row }: { y: number; row: number }) {
  return (
    <g class="crowd">
      {count(54).map((i) => {
        const x = i * 30 + (row % 2) * 15;
        const top = y + lift(x) + ((i * 7 + row * 3) % 5) * 2;
        return (
          <g key={i} fill={SHIRTS[(i * i + i * 3 + row * 2) % SHIRTS.length]}>
            <circle cx={x} cy={top} r="8" fill={(i + row) % 3 ? "#f3b98c" : "#a5673c"} />
            <path d={`M${x - 12} ${top + 34}v-15a12 12 0 0 1 24 0v15z`} />
          </g>
        );
      })}
    </g>
  );
}

/** The backdrop: by day in the light theme, by torchlight in the dark one. */
export function Colosseum() {
  return (
    <svg class="colosseum" viewBox="0 0 1600 700" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="stars" d={STARS} />
      <circle class="sun" cx="800" cy="250" r="105" />
      <path class="far" d={band(240)} />
      {count(21).map((i) => (
        <path key={i} class="gap" d={`M${i * 80 - 22} ${335 + lift(i * 80)}v-52a22 22 0 0 1 44 0v52z`} />
      ))}
      <path class="stands" d={band(328)} />
      <Crowd y={342} row={0} />
      <Crowd y={372} row={1} />
      <path class="haze" d={band(328)} />
      <path class="rim" d={band(398)} />
      <path class="wall" d={band(412)} />
      <path class="gate" d="M752 540v-62a48 48 0 0 1 96 0v62z" />
      <path class="bars" d="M772 440v100M791 432v108M809 432v108M828 440v100M752 474h96M752 502h96" />
      {[160, 400, 640, 960, 1200, 1440].map((x) => (
        <g key={x} transform={`translate(${x} ${410 + lift(x)})`}>
          <path class="banner" d="M-22 0h44v78L0 62l-22 16z" />
          <circle class="torch" cy="28" r="9" />
        </g>
      ))}
      <path class="sand" d="M0 505q800 50 1600 0v195H0z" />
      <ellipse class="ring" cx="800" cy="622" rx="520" ry="62" />
    </svg>
  );
}
