package umpire.engine.schema;

import java.util.List;
import umpire.engine.protocol.BinarySchema;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Inbound;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.http.Career;
import umpire.engine.protocol.http.GameInfo;
import umpire.engine.protocol.http.Handover;
import umpire.engine.protocol.http.Leaderboard;
import umpire.engine.protocol.http.NewGuest;
import umpire.engine.protocol.http.PastMatches;
import umpire.engine.protocol.http.PlayerRooms;
import umpire.engine.protocol.http.Replay;
import umpire.engine.protocol.http.Takeover;
import umpire.engine.protocol.http.Transcript;
import umpire.engine.protocol.http.Welcome;

/** The protocol's types, from which the TypeScript types and the JSON Schema are generated. */
public final class ProtocolTypes {
  public static final List<Class<?>> ALL =
      List.of(
          Inbound.class,
          Command.class,
          Message.class,
          BinarySchema.class,
          NewGuest.class,
          Welcome.class,
          NewRoom.class,
          GameInfo.class,
          Replay.class,
          Transcript.class,
          Guest.class,
          Leaderboard.class,
          Career.class,
          PastMatches.class,
          PlayerRooms.class,
          Handover.class,
          Takeover.class);

  private ProtocolTypes() {}
}
