package umpire.engine.spi;

import java.util.List;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.NewRoom;

/** A request to a room. Its interface says how many replies it gets. */
public sealed interface RoomRequest extends ShardRequest {
  /** Gets exactly one reply: a frame or a failure. */
  sealed interface Unary extends RoomRequest {}

  /**
   * Reports a change that is already stored, so it never loads a room. Replies with an empty frame.
   */
  sealed interface Notification extends Unary {}

  /** Opens a channel, which gets replies until a {@link ChannelEnd} or a final failure. */
  sealed interface Streaming extends RoomRequest {}

  /** Has no reply stream of its own. It is ignored unless an earlier request opened its channel. */
  sealed interface FollowUp extends RoomRequest {}

  /** The last request on its channel. */
  sealed interface ChannelEnd extends FollowUp {}

  /** Creates the room unless it exists, and replies with a full frame. */
  record Create(ClientChannel channel, NewRoom room) implements Unary {}

  /**
   * Creates a rated room, starts a match between {@code players}, and replies with a full frame.
   */
  record CreateRated(ClientChannel channel, String game, List<Guest> players) implements Unary {}

  /** Replies with a full frame. */
  record GetFrame(ClientChannel channel) implements Unary {}

  /** As {@link GetFrame}, but does not make the channel's guest online. */
  record PeekFrame(ClientChannel channel) implements Unary {}

  /** Executes {@code command}, and replies with a full frame that acknowledges it. */
  record ExecuteCommand(ClientChannel channel, Command command) implements Unary {}

  /**
   * Releases the inventory and the seat of the channel's guest, for another room to claim. Replies
   * with an empty frame.
   */
  record ReleaseInventory(ClientChannel channel) implements Unary {}

  /** Closes the room for an operator, and replies with an empty frame. */
  record CloseRoom(ClientChannel channel) implements Unary {}

  /** Ends the room's match for an operator if it is suspended, and replies with an empty frame. */
  record CancelMatch(ClientChannel channel) implements Unary {}

  /**
   * Shows the new name of the channel's guest.
   *
   * @param erased whether the guest's chat lines are removed too
   */
  record UpdateGuest(ClientChannel channel, boolean erased) implements Notification {}

  /** Stops showing the chat line at the journal position {@code position}. */
  record RemoveChatLine(ClientChannel channel, long position) implements Notification {}

  /** Subscribes a socket: one full frame, then the changed parts. It keeps its player online. */
  record Connect(ClientChannel channel) implements Streaming {}

  /** Subscribes a long poll: a full frame now and after each change. */
  record Poll(ClientChannel channel) implements Streaming {}

  /** Executes {@code command}. The acknowledgement or refusal joins the socket's stream. */
  record SocketCommand(ClientChannel channel, Command command) implements FollowUp {}

  /** The client has closed the channel. */
  record Disconnect(ClientChannel channel) implements ChannelEnd {}

  /** The client has been silent for {@code silentMs}, so the server has closed the channel. */
  record ChannelTimeout(ClientChannel channel, long silentMs) implements ChannelEnd {}

  /** The node that held the channel is unreachable, so its player gets time to reconnect. */
  record ChannelLost(ClientChannel channel) implements ChannelEnd {}
}
