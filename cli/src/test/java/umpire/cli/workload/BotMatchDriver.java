package umpire.cli.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import umpire.api.Chance;
import umpire.cli.harness.Commands;
import umpire.cli.harness.GameSetup;

/** Plays matches with the game's default bot in every seat. Awaited seats move concurrently. */
final class BotMatchDriver {
  private record SentMove(int seat, String json, CompletableFuture<String> result) {}

  private final PlayerGroup group;
  private final GameSetup setup;
  private final Chance chance;

  BotMatchDriver(PlayerGroup group, GameSetup setup, Chance chance) {
    this.group = group;
    this.setup = setup;
    this.chance = chance;
  }

  PlayedMatch playMatch() {
    List<List<String>> acknowledgedMoves =
        Stream.<List<String>>generate(ArrayList::new).limit(setup.playerCount()).toList();
    group.sleepForThinkTime();
    group.startMatch(seat -> {
      Optional<String> move = Commands.chooseFirstMove(setup.getGame(), chance);
      move.ifPresent(acknowledgedMoves.get(seat)::add);
      return move;
    });
    while (!streamSeats().allMatch(seat -> group.getClient(seat).getMatch().has("outcome"))) {
      group.sleepForThinkTime();
      for (SentMove move : streamSeats().flatMap(seat -> trySendMove(seat).stream()).toList()) {
        if (PlayerGroup.isAccepted(move.result())) {
          acknowledgedMoves.get(move.seat()).add(move.json());
        }
      }
    }
    JsonNode room = group.getClient(0).getRoom();
    return new TranscribedMatch(
        setup.gameId(),
        room.path("matchId").asString(),
        acknowledgedMoves,
        room.path("transcriptHash").asString(""));
  }

  private Stream<Integer> streamSeats() {
    return IntStream.range(0, setup.playerCount()).boxed();
  }

  private Optional<SentMove> trySendMove(int seat) {
    JsonNode match = group.getClient(seat).getMatch();
    return Commands.chooseMove(setup.getGame(), seat, match, chance)
        .map(move -> new SentMove(seat, move, group.sendMove(seat, match, move)));
  }
}
