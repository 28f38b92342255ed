package umpire.engine.room.play;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import umpire.api.Event;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.match.BotTimer;
import umpire.engine.match.Match;
import umpire.engine.match.ParsedMove;
import umpire.engine.match.RulesError;
import umpire.engine.match.SeatView;
import umpire.engine.protocol.Refusal;
import umpire.engine.room.broadcast.ViewCache;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomClock;
import umpire.engine.room.state.RoomExecutor;
import umpire.engine.room.state.RoomState;

/**
 * Runs each bot's strategy on another thread when the game awaits its seat, and plays its move. The
 * strategy's running time may depend on secrets, so it starts early and its move is played when the
 * {@link BotTimer} expires.
 */
public final class BotScheduler {
  private static final long MAX_LEAD_TIME_MS = 100;

  /** The progress of one bot's next move. */
  private static final class BotSeat {
    final BotTimer timer = new BotTimer();
    boolean computing;

    /** Set when the match has ended, so that a strategy that is still queued doesn't run. */
    volatile boolean discarded;

    @Nullable Supplier<Decision> computedMove;

    /** Returns the match time at which the strategy starts, or the computed move is played. */
    long getNextActionTime() {
      if (computing || timer.getPlayTime() == BotTimer.NEVER) {
        return BotTimer.NEVER;
      }
      return timer.getPlayTime()
          - (computedMove != null ? 0 : Math.min(MAX_LEAD_TIME_MS, timer.getDelayMs() / 4));
    }
  }

  private final RoomState state;
  private final MatchRunner matchRunner;
  private final ViewCache viewCache;
  private final Executor botExecutor;
  private final RoomExecutor roomExecutor;
  private Map<Integer, BotSeat> botsBySeat = Collections.emptyMap();
  private Optional<JournalEntry.MatchStarted> matchStart = Optional.empty();

  public BotScheduler(
      RoomState state,
      MatchRunner matchRunner,
      ViewCache viewCache,
      Executor botExecutor,
      RoomExecutor roomExecutor) {
    this.state = state;
    this.matchRunner = matchRunner;
    this.viewCache = viewCache;
    this.botExecutor = botExecutor;
    this.roomExecutor = roomExecutor;
  }

  /** Plays the bots' moves that are due, and schedules the bots that the game then awaits. */
  public Decision update() {
    if (botsBySeat.isEmpty() && state.getSeats().listBotSeats().isEmpty()) {
      return Decision.none();
    }
    if (!matchStart.equals(state.findMatchStart())) {
      matchStart = state.findMatchStart();
      discardBots();
    }

    botsBySeat.keySet().retainAll(state.getSeats().getOccupants().keySet());
    return Decision.forEach(botsBySeat.values(), this::playIfDue).then(this::scheduleBots);
  }

  /** Returns the loop time at which a bot next computes or moves, or {@link RoomClock#NEVER}. */
  public long getNextWakeTime() {
    if (botsBySeat.isEmpty()) {
      return RoomClock.NEVER;
    }
    long matchTime = BotTimer.NEVER;
    for (BotSeat bot : botsBySeat.values()) {
      matchTime = Math.min(matchTime, bot.getNextActionTime());
    }
    return state.getClock().toLoopTime(matchTime);
  }

  public boolean isComputing() {
    return botsBySeat.values().stream().anyMatch(bot -> bot.computing);
  }

  private void discardBots() {
    botsBySeat.values().forEach(bot -> bot.discarded = true);
    botsBySeat = Collections.emptyMap();
  }

  private Decision playIfDue(BotSeat bot) {
    Supplier<Decision> move = bot.computedMove;
    if (move == null
        || bot.timer.getPlayTime() > state.getClock().getMatchTime()
        || state.findMatch().isEmpty()) {
      return Decision.none();
    }
    bot.computedMove = null;
    bot.timer.reset();
    return matchRunner.abortOnRulesError(move).then(matchRunner::deliverDeadlines);
  }

  private Decision scheduleBots() {
    return matchRunner.abortOnRulesError(() -> {
      state.findMatch().ifPresentOrElse(this::scheduleBots, this::discardBots);
      return Decision.none();
    });
  }

  private void scheduleBots(Match match) {
    for (int seat : state.getSeats().listBotSeats()) {
      var bot = (Occupant.Bot) requireNonNull(state.getSeats().getOccupants().get(seat));
      scheduleBot(match, seat, bot.level());
    }
  }

  private void scheduleBot(Match match, int seat, String level) {
    if (botsBySeat.isEmpty()) {
      botsBySeat = new TreeMap<>();
    }
    BotSeat bot = botsBySeat.computeIfAbsent(seat, _ -> new BotSeat());
    if (bot.computing || bot.computedMove != null) {
      return;
    }
    SeatView view = viewCache.getView(Optional.of(seat));
    long matchTime = state.getClock().getMatchTime();
    bot.timer.update(match.getGame(), level, view, matchTime);
    if (bot.getNextActionTime() > matchTime) {
      return;
    }
    bot.computing = true;
    botExecutor.execute(() -> {
      if (bot.discarded) {
        return;
      }
      Supplier<Decision> move = computeMove(bot, match, seat, level, view);
      // If the match or the seat has gone meanwhile, nothing refers to this BotSeat any more.
      roomExecutor.execute(() -> {
        bot.computing = false;
        bot.computedMove = move;
        return Decision.none();
      });
    });
  }

  /** Runs on the bot executor, and returns a handler for the room's thread. */
  private Supplier<Decision> computeMove(
      BotSeat bot, Match match, int seat, String level, SeatView view) {
    try {
      Optional<ParsedMove> move = match.chooseBotMove(seat, level);
      return () -> {
        if (move.isEmpty()) {
          bot.timer.recordPass(view);
          return Decision.none();
        }
        return playMove(seat, move.get(), match.getTurn(), view);
      };
    } catch (RulesError error) {
      return () -> {
        throw error;
      };
    }
  }

  /** A refusal is the bot's error only if its view has not changed since it chose the move. */
  private Decision playMove(int seat, ParsedMove move, long turn, SeatView view) {
    Match match = state.findMatch().orElseThrow();
    if (match.getTurn() != turn) {
      return Decision.none();
    }
    try {
      return matchRunner.submitEvent(new Event.Moved<>(seat, move));
    } catch (Refusal refusal) {
      SeatView currentView = viewCache.getView(Optional.of(seat));
      if (match.getGame().guard(() -> currentView.equals(view))) {
        throw new RulesError(
            "the bot in seat " + seat + " made a move that was refused: " + refusal.getCode());
      }
      return Decision.none();
    }
  }
}
