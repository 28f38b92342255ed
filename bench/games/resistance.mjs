// The Resistance for ten, with no optional role. It broadcasts small events, as a hand-written room would.
export const PLAYERS = 10;
export const TEAM_SIZES = [3, 4, 4, 5, 5];
const FAILS_NEEDED = [1, 1, 1, 2, 1],
  SPIES = 4;

export class Resistance {
  turn = 0;
  leader = 0;
  rejections = 0;
  results = [];
  team = [];
  played = new Map();
  phase = "lobby";

  constructor(out) {
    this.out = out;
  }

  join(seat) {
    if (seat < PLAYERS - 1) return;
    const seats = Array.from({ length: PLAYERS }, (_, each) => each);
    this.spies = Array.from(
      { length: SPIES },
      () => seats.splice(Math.floor(Math.random() * seats.length), 1)[0],
    );
    this.phase = "propose";
    for (let each = 0; each < PLAYERS; each++) {
      this.out.to(each, { turn: 0, phase: this.phase, sees: this.spies.includes(each) ? this.spies : [] });
    }
  }

  play(seat, move) {
    if (move.type !== this.phase || this.played.has(seat)) return;
    if (move.type === "propose") this.propose(seat, move.team);
    else if (move.type === "vote") this.collect(seat, move.approve, PLAYERS, () => this.closeVote());
    else if (this.team.includes(seat) && (move.card === "success" || this.spies.includes(seat))) {
      this.collect(seat, move.card, this.team.length, () => this.closeMission());
    }
  }

  end() {
    this.phase = "ended";
  }

  propose(seat, team) {
    if (seat !== this.leader || new Set(team).size !== TEAM_SIZES[this.results.length]) return;
    this.team = team;
    this.enter("vote", { team });
  }

  collect(seat, value, needed, close) {
    this.played.set(seat, value);
    if (this.played.size === needed) close();
    else this.out.all({ turn: this.turn, seat });
  }

  closeVote() {
    const approvals = [...this.played.keys()].filter((seat) => this.played.get(seat));
    const approved = approvals.length > PLAYERS / 2;
    this.rejections = approved ? 0 : this.rejections + 1;
    this.leader = (this.leader + 1) % PLAYERS;
    this.enter(approved ? "mission" : this.rejections === 5 ? "ended" : "propose", { approvals });
  }

  closeMission() {
    const fails = [...this.played.values()].filter((card) => card === "fail").length;
    const success = fails < FAILS_NEEDED[this.results.length];
    this.results.push(success);
    this.enter(this.results.filter((each) => each === success).length === 3 ? "ended" : "propose", { fails });
  }

  enter(phase, news) {
    this.phase = phase;
    this.played.clear();
    this.out.all({ turn: ++this.turn, phase, ...news, ...(phase === "ended" && { spies: this.spies }) });
  }
}
