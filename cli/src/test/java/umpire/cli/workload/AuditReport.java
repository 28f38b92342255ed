package umpire.cli.workload;

import static umpire.cli.harness.GameSetup.WORLD_GAME_ID;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The parsed output of {@code umpire audit}. */
final class AuditReport {
  static final long STARTING_COINS = 100_000;
  private static final Pattern ENTRY = Pattern.compile(" room (\\S+) players \\[.*?] (\\{.*)");

  private final String output;
  private final Map<String, List<JsonNode>> entriesByRoomId;

  AuditReport(String output) {
    this.output = output;
    entriesByRoomId =
        ENTRY
            .matcher(output)
            .results()
            .collect(
                Collectors.groupingBy(
                    line -> line.group(1),
                    Collectors.mapping(
                        line -> JsonMapper.shared().readTree(line.group(2)), Collectors.toList())));
  }

  List<JsonNode> listEntries(String roomId) {
    return entriesByRoomId.getOrDefault(roomId, List.of());
  }

  /** Checks that each player got the starting coins once, and that players hold all of them. */
  List<String> findViolations(long duelCount, int playerCount) {
    long coins = playerCount * STARTING_COINS;
    return Stream.of(
            "Audit entries listed: " + duelCount,
            "%s coins: %d issued, 0 consumed, %d held, 0 in escrow"
                .formatted(WORLD_GAME_ID, coins, coins),
            "The ledger balances.")
        .filter(expected -> output.lines().noneMatch(expected::equals))
        .map(expected -> WORLD_GAME_ID + ": the audit lacks the line: " + expected)
        .toList();
  }
}
