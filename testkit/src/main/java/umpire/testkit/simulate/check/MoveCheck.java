package umpire.testkit.simulate.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import umpire.api.Event;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Message;
import umpire.testkit.simulate.trace.CommandKey;
import umpire.testkit.simulate.trace.Commit;
import umpire.testkit.simulate.trace.Delivery;
import umpire.testkit.simulate.trace.Trace;

/**
 * Checks that each command is applied exactly once. An acknowledged command must be in the journal
 * once, with its chat line, or with its move in the turn that it named. The journal must have no
 * other move by a human player, and no two matches may share a turn. {@link Timeline} has already
 * checked that a move and its timeout are not both applied.
 */
public final class MoveCheck {
  private static final String MOVE_WITHOUT_COMMAND =
      "The journal has a move with no accepted command.";

  private record PlayerMove(String playerId, long turn, RawJson move) {}

  private final Timeline timeline;
  private final Trace trace;

  /** The journal index of the {@code CommandAccepted} entry of each command. */
  private final Map<CommandKey, Integer> acceptedIndexes = new HashMap<>();

  /** The moves whose {@code CommandAccepted} entry has not been read yet. */
  private final List<PlayerMove> unmatchedMoves = new ArrayList<>();

  private MoveCheck(Timeline timeline, Trace trace) {
    this.timeline = timeline;
    this.trace = trace;
  }

  public static void checkCommands(Timeline timeline, Trace trace) {
    var check = new MoveCheck(timeline, trace);
    check.checkJournal();
    check.checkChatLines();
    for (Delivery delivery : trace.listDeliveries(timeline.getRoomId())) {
      delivery.findRepliedCommand().ifPresent(key -> check.checkReply(delivery, key));
    }
  }

  private void checkJournal() {
    List<JournalEntry> entries = timeline.getEntries();
    for (int index = 0; index < entries.size(); index++) {
      switch (entries.get(index)) {
        case JournalEntry.MatchEvent(_, Event.Moved<RawJson>(int seat, RawJson move), _) ->
            addUnmatchedMove(timeline.getStateAt(index), seat, move);
        case JournalEntry.CommandAccepted(String playerId, String commandId) ->
            checkAcceptedCommand(new CommandKey(playerId, commandId), index);
        case JournalEntry.MatchStarted start -> checkFirstTurn(start.setup(), index);
        default -> {}
      }
    }
    requireThat(unmatchedMoves.isEmpty(), entries.size(), MOVE_WITHOUT_COMMAND);
  }

  private void checkFirstTurn(MatchSetup setup, int index) {
    requireThat(
        setup.turn() > timeline.getStateAt(index).match().map(Match::getTurn).orElse(0L),
        index + 1,
        "A rematch reuses a turn of the previous match, so a move for that match could count.");
  }

  private void checkChatLines() {
    var unmatchedTexts = new HashSet<String>();
    for (CommandKey key : acceptedIndexes.keySet()) {
      if (trace.findCommand(key).orElse(null) instanceof Command.Chat chat) {
        unmatchedTexts.add(chat.text());
      }
    }
    for (Commit commit : trace.listCommits(timeline.getRoomId())) {
      for (SideWrite sideWrite : commit.write().sideWrites()) {
        if (sideWrite instanceof SideWrite.ChatMessage line) {
          requireThat(
              unmatchedTexts.remove(line.text()),
              (int) line.position(),
              "A chat line is stored twice, or with no accepted command: " + line.text());
        }
      }
    }
    requireThat(
        unmatchedTexts.isEmpty(),
        timeline.getEntries().size(),
        "Accepted chat lines are not stored: " + unmatchedTexts);
  }

  private void addUnmatchedMove(ReplayedRoom before, int seat, RawJson move) {
    before
        .findPlayerId(seat)
        .map(playerId -> new PlayerMove(playerId, before.match().orElseThrow().getTurn(), move))
        .ifPresent(unmatchedMoves::add);
  }

  private void checkAcceptedCommand(CommandKey key, int index) {
    int offset = index + 1;
    requireThat(acceptedIndexes.put(key, index) == null, offset, "Accepted twice: " + key);
    if (trace.findCommand(key).orElse(null) instanceof Command.Move command) {
      RawJson move = timeline.getDefinition().parseMove(command.move()).getJson();
      requireThat(
          unmatchedMoves.remove(new PlayerMove(key.playerId(), command.turn(), move)),
          offset,
          "Accepted, but not applied in its turn: " + key);
    }
    requireThat(unmatchedMoves.isEmpty(), offset, MOVE_WITHOUT_COMMAND);
  }

  private void checkReply(Delivery delivery, CommandKey key) {
    if (delivery.message() instanceof Message.Failure) {
      // If a command was sent twice, one copy may be refused and the other accepted.
      boolean refusalIsFinal =
          trace.findCommand(key).isPresent() && !trace.wasResent(key) && !delivery.isUnavailable();
      requireThat(
          !(refusalIsFinal && acceptedIndexes.containsKey(key)),
          delivery.journalSize(),
          "Refused, but recorded as accepted: " + key);
    } else if (acceptedIndexes.getOrDefault(key, Integer.MAX_VALUE) >= delivery.journalSize()) {
      throw new InvariantViolation(
          Invariant.DURABILITY,
          timeline.getStateAt(delivery.journalSize()).position(),
          "Acknowledged before it was stored: " + key);
    }
  }

  private void requireThat(boolean condition, int offset, String message) {
    if (!condition) {
      throw new InvariantViolation(
          Invariant.EXACTLY_ONCE, timeline.getStateAt(offset).position(), message);
    }
  }
}
