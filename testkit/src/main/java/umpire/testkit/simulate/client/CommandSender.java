package umpire.testkit.simulate.client;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import umpire.api.Chance;
import umpire.engine.protocol.Command;
import umpire.testkit.simulate.trace.FaultType;

/** Sends the commands of one client, with the faults that were injected into it. */
final class CommandSender {
  private static final int BURST_COMMANDS_PER_MOVE = 16;
  private static final int MAX_BURST_OFFLINE_MS = 5000;

  private final ClientConnection connection;
  private final CommandFactory commands;
  private final Chance chance;
  private final Supplier<Optional<Command>> moveSupplier;
  private final BiConsumer<FaultType, String> faultRecorder;
  private final Set<CommandFault> pendingFaults = EnumSet.noneOf(CommandFault.class);

  CommandSender(
      ClientConnection connection,
      CommandFactory commands,
      Chance chance,
      Supplier<Optional<Command>> moveSupplier,
      BiConsumer<FaultType, String> faultRecorder) {
    this.connection = connection;
    this.commands = commands;
    this.chance = chance;
    this.moveSupplier = moveSupplier;
    this.faultRecorder = faultRecorder;
  }

  void addFault(CommandFault fault) {
    pendingFaults.add(fault);
  }

  /** Returns whether {@code fault} was pending, in which case the caller must apply it. */
  boolean tryTakeFault(CommandFault fault) {
    return pendingFaults.remove(fault);
  }

  void sendWithFaults(Command command) {
    connection.sendCommand(command);
    if (tryTakeFault(CommandFault.DUPLICATE)) {
      faultRecorder.accept(FaultType.DUPLICATE_COMMAND, "sends a command twice");
      connection.sendOnSecondChannel(command);
    }
    if (command instanceof Command.Move && tryTakeFault(CommandFault.CONCURRENT_MOVE)) {
      faultRecorder.accept(
          FaultType.CONCURRENT_MOVE, "sends a concurrent move on a second channel");
      moveSupplier.get().ifPresent(connection::sendOnSecondChannel);
    }
    if (tryTakeFault(CommandFault.LOSE_REPLY)) {
      faultRecorder.accept(FaultType.LOST_REPLY, "disconnects before the reply");
      // With the longer delay, the resent command arrives in a later turn.
      int reconnectDelayMs = chance.between(1, chance.pick(List.of(2000, 30_000)));
      connection.dropAndReconnect(chance.below(3 * connection.getLatencyMs()), reconnectDelayMs);
    }
  }

  /** See {@link SimulatedClient#sendBurst}. */
  void sendBurst(int commandCount) {
    faultRecorder.accept(
        FaultType.BURST, "sends " + commandCount + " commands, and loses the replies");
    for (int index = 0; index < commandCount; index++) {
      Optional<Command> move =
          index % BURST_COMMANDS_PER_MOVE == 0 ? moveSupplier.get() : Optional.empty();
      connection.sendCommand(move.orElseGet(commands::createChat));
    }
    // The server receives the commands before it detects the drop.
    connection.dropAndReconnect(
        connection.getLatencyMs() + 1,
        chance.between(SimulatedClient.TICK_MS, MAX_BURST_OFFLINE_MS));
  }

  /** Sends the latest move again, if there is one, with its turn and a new id. */
  void sendStaleMove() {
    commands
        .repeatLatestMove()
        .ifPresent(move -> {
          faultRecorder.accept(FaultType.STALE_MOVE, "sends a move for the previous match");
          connection.sendOnSecondChannel(move);
        });
  }
}
