package umpire.engine.room.command;

import umpire.engine.json.JsonNames;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.room.state.RoomState;

/** Refuses a command that the room's status does not allow, and names both in the message. */
final class StatusChecks {
  private StatusChecks() {}

  static void requireLobby(RoomState state, String commandName) {
    requireStatus(state, RoomStatus.LOBBY, commandName);
  }

  static void requireEndedWithLobby(RoomState state, String commandName) {
    Refusal.throwUnless(
        state.getPolicy().hasLobby(),
        Refusal.WRONG_STATUS,
        commandName + " requires fixed seating; seating is open");
    requireStatus(state, RoomStatus.ENDED, commandName);
  }

  private static void requireStatus(RoomState state, RoomStatus expected, String commandName) {
    if (state.getStatus() != expected) {
      throw new Refusal(
          Refusal.WRONG_STATUS,
          "%s requires status %s; status is %s"
              .formatted(
                  commandName,
                  JsonNames.getEnumName(expected),
                  JsonNames.getEnumName(state.getStatus())));
    }
  }
}
