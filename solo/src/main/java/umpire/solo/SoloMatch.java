package umpire.solo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import umpire.api.Event;
import umpire.api.Require;
import umpire.engine.json.RawJson;
import umpire.engine.match.BotTimer;
import umpire.engine.match.GameAdapter;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.ParsedMove;
import umpire.engine.match.Seed;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Refusal;
import umpire.engine.replay.ReplayBuilder;

/**
 * The engine's {@link Match} between a person and a bot. The page advances the match clock.
 * Deadlines and the bot's moves are applied at their own times, however late the page calls.
 */
public final class SoloMatch {
  private static final int PERSON = 0;
  private static final int BOT = 1;

  private final GameAdapter game;
  private final Saved start;
  private final Form savedForm;
  private final Form matchPartForm;
  private final BotTimer botTimer = new BotTimer();
  private final List<Saved.Played> events = new ArrayList<>();
  private final ReplayBuilder replayBuilder = new ReplayBuilder();
  private Match match;

  private long now;

  SoloMatch(GameAdapter game, Saved saved, Form savedForm, Form matchPartForm) {
    this.game = game;
    this.savedForm = savedForm;
    this.matchPartForm = matchPartForm;
    start = saved;

    var seed = new Seed(saved.seed());
    var setup =
        new MatchSetup(
            "solo", saved.game(), saved.version(), saved.number(), saved.options(), seed, 2, 1);
    match = Match.start(game, setup).applyEvent(new Event.BotSeated<>(BOT), 0);
    recordState();
    for (Saved.Played event : saved.events()) {
      Require.that(match.getOutcome().isEmpty(), "the match has ended");
      Require.between("an event's time", event.at(), now, match.getTimeoutTime());
      applyEvent(event);
    }
  }

  /** The time on the match's clock. A restored match goes on from its last event. */
  @JSExport
  public double time() {
    return (double) now;
  }

  /** The time at which {@link #advance} next has something to do, or infinity. */
  @JSExport
  public double nextWake() {
    return getNextWakeTime() == BotTimer.NEVER
        ? Double.POSITIVE_INFINITY
        : (double) getNextWakeTime();
  }

  @JSExport
  public void advance(double time) {
    while (getNextWakeTime() <= (long) time) {
      if (match.getTimeoutTime() <= botTimer.getPlayTime()) {
        applyEvent(new Saved.TimeUp(match.getTimeoutTime()));
      } else {
        playBotMove();
      }
    }
    now = Math.max(now, (long) time);
  }

  /** Plays the person's move now. Gives the code of its refusal, or null if it counts. */
  @JSExport
  public @Nullable String move(double turn, String move) {
    if (match.getOutcome().isPresent()) {
      return Refusal.WRONG_STATUS;
    } else if ((long) turn != match.getTurn()) {
      return Refusal.STALE_TURN;
    }
    try {
      applyEvent(new Saved.Moved(now, PERSON, new RawJson(move)));
      return null;
    } catch (Refusal refusal) {
      return refusal.getCode();
    }
  }

  /** The person's {@link MatchPart}. */
  @JSExport
  public String part() {
    return matchPartForm.write(buildMatchPart()).json();
  }

  /** The frames of the replay, once the match has ended. */
  @JSExport
  public String replay() {
    return new Form.Array(matchPartForm).write(replayBuilder.buildFrames(buildMatchPart())).json();
  }

  @JSExport
  public String save() {
    return savedForm.write(start.with(events)).json();
  }

  private MatchPart buildMatchPart() {
    MatchPart part = match.renderView(Optional.of(PERSON)).toMatchPart(match.getTurn(), false);
    Optional<Long> timeLeft = match.getDeadline().map(deadline -> deadline - now);
    return new MatchPart(
        part.turn(), part.yourMove(), timeLeft, false, part.view(), match.getOutcome());
  }

  private void playBotMove() {
    long at = Math.max(botTimer.getPlayTime(), now);
    match
        .chooseBotMove(BOT, start.level())
        .map(ParsedMove::getJson)
        .ifPresentOrElse(
            move -> applyEvent(new Saved.Moved(at, BOT, move)),
            () -> botTimer.recordPass(match.computeView(Optional.of(BOT))));
  }

  private void applyEvent(Saved.Played event) {
    if (event instanceof Saved.Moved(long at, int seat, RawJson move)) {
      match = match.applyEvent(new Event.Moved<>(seat, game.readMove(move)), at);
      if (seat == BOT) {
        botTimer.reset();
      }
    } else {
      match = match.applyEvent(new Event.TimeUp<>(), event.at());
    }
    now = event.at();
    events.add(event);
    recordState();
  }

  private void recordState() {
    replayBuilder.addState(match, match.renderView(Optional.of(PERSON)));
    botTimer.update(game, start.level(), match.computeView(Optional.of(BOT)), now);
  }

  private long getNextWakeTime() {
    return Math.min(match.getTimeoutTime(), botTimer.getPlayTime());
  }
}
