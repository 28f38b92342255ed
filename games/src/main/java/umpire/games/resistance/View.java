package umpire.games.resistance;

import java.util.List;
import java.util.Optional;

/**
 * What a player or spectator sees. Only {@code me} differs between them. Seats are always sorted.
 *
 * @param mission counts from 1; once the missions have decided the match, the last one played
 * @param rejections within this mission
 * @param team the one being voted on, or sent
 * @param acted who has played a ballot or a card in this phase
 * @param proposals every closed vote
 * @param roles by seat, at the end
 * @param accusation at the end, if there was one
 */
public record View(
    Phase phase,
    int mission,
    int leader,
    int teamSize,
    int failsNeeded,
    int rejections,
    List<Integer> team,
    List<Integer> acted,
    List<Proposal> proposals,
    List<Report> missions,
    Plan plan,
    Optional<Identity> me,
    Optional<List<Role>> roles,
    Optional<Accusation> accusation) {

  /** What the match waits for. */
  public enum Phase {
    PROPOSE,
    VOTE,
    MISSION,
    ACCUSE,
    ENDED
  }

  /** A team and its vote. Someone who was absent is in neither list of voters. */
  public record Proposal(
      int mission,
      int leader,
      List<Integer> team,
      List<Integer> approvals,
      List<Integer> refusals,
      boolean approved) {}

  /** How a mission went. */
  public record Report(List<Integer> team, int fails, boolean success) {}

  /** What one player is told at the deal. */
  public record Identity(Side side, Role role, boolean assassin, List<Integer> sees) {}

  /** Who the assassin was, and the seat that they named. */
  public record Accusation(int assassin, int seat) {}

  /** Whether one more mission with this result would settle the missions. */
  boolean isOneShortOf(boolean success) {
    return Campaign.count(missions, success) == Campaign.MISSIONS_TO_WIN - 1;
  }

  /** Whether one more rejection would win for the spies. */
  boolean isLastProposal() {
    return rejections == plan.maxRejections() - 1;
  }
}
