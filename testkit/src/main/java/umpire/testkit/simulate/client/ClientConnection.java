package umpire.testkit.simulate.client;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.ShardRequest;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.RecordingChannel;
import umpire.testkit.simulate.trace.ChannelId;
import umpire.testkit.simulate.trace.CommandKey;
import umpire.testkit.simulate.trace.Delivery;
import umpire.testkit.simulate.trace.Trace;

/**
 * One client's connection to a room. Like the real client, it reconnects after a drop and resends
 * its pending commands with the same ids. Each command arrives after a fixed latency.
 */
final class ClientConnection {
  private static final long RETRY_DELAY_MS = 500;
  private static final int MAX_CONNECT_ATTEMPTS = 1000;

  /** The client that uses the connection. */
  interface Handler {
    /** Returns the request that creates the room, or empty to wait until another client does. */
    Optional<RoomRequest> buildCreateRequest(ClientChannel channel);

    void onRefusal(String code);

    /** Called after each message on an open socket, once the merged state includes it. */
    void onMessage();
  }

  private final FakeServer server;
  private final Trace trace;
  private final Optional<Guest> guest;
  private final int latencyMs;
  private final Handler handler;
  private final Map<String, Command> pendingCommandsById = new LinkedHashMap<>();
  private String roomId = "";
  private boolean mustCreateRoom;
  private @Nullable TracedChannel activeChannel;

  private int connectAttemptCount;

  ClientConnection(
      FakeServer server, Trace trace, Optional<Guest> guest, int latencyMs, Handler handler) {
    this.server = server;
    this.trace = trace;
    this.guest = guest;
    this.latencyMs = latencyMs;
    this.handler = handler;
    server.addKillListener(() -> dropAndReconnect(0, 1));
  }

  /**
   * Closes the active channel, discards the pending commands, and connects to {@code newRoomId}.
   *
   * @param isPublic whether the server creates that room by itself
   */
  void switchRoom(String newRoomId, boolean isPublic) {
    closeChannel(0);
    roomId = newRoomId;
    mustCreateRoom = !isPublic;
    pendingCommandsById.clear();
    scheduleConnect(latencyMs);
  }

  String getRoomId() {
    return roomId;
  }

  int getLatencyMs() {
    return latencyMs;
  }

  /** Returns the merged frames of the active channel, or empty before its first message. */
  Optional<RecordingChannel> findReceivedState() {
    return Optional.ofNullable(activeChannel)
        .filter(channel -> channel.established)
        .map(channel -> channel.received);
  }

  boolean hasPendingCommand() {
    return !pendingCommandsById.isEmpty();
  }

  /** Describes the request on the active channel that has no reply yet, if there is one. */
  Optional<String> describePendingRequest() {
    if (activeChannel == null) {
      return Optional.empty();
    } else if (hasPendingCommand()) {
      return pendingCommandsById.values().stream().findFirst().map(Command::toString);
    }
    return activeChannel.established ? Optional.empty() : Optional.of("the connect request");
  }

  /** Sends {@code command} on the active channel. It stays pending until its reply arrives. */
  void sendCommand(Command command) {
    pendingCommandsById.put(command.id(), command);
    scheduleRequest(command, new RoomRequest.SocketCommand(requireNonNull(activeChannel), command));
  }

  /** Sends {@code command} as a unary request, and ignores the reply. */
  void sendOnSecondChannel(Command command) {
    scheduleRequest(command, new RoomRequest.ExecuteCommand(new TracedChannel(), command));
  }

  /**
   * Stops receiving messages at once. Does nothing if there is no active channel.
   *
   * @param detectionDelayMs the time until the server detects the drop
   */
  void dropAndReconnect(long detectionDelayMs, long reconnectDelayMs) {
    if (activeChannel != null) {
      closeChannel(detectionDelayMs);
      scheduleConnect(reconnectDelayMs);
    }
  }

  private void scheduleRequest(Command command, ShardRequest request) {
    String targetRoomId = roomId;
    trace.recordCommand(guest.orElseThrow().id(), command);
    server.getLoop().schedule(latencyMs, () -> sendRequest(targetRoomId, request));
  }

  private void sendRequest(String targetRoomId, ShardRequest request) {
    if (guest.isPresent()) {
      trace.getMonitor().recordPlayerRequest();
    }
    server.send(targetRoomId, request);
  }

  private void closeChannel(long detectionDelayMs) {
    if (activeChannel != null) {
      String targetRoomId = activeChannel.id.roomId();
      var request = new RoomRequest.Disconnect(activeChannel);
      server.getLoop().schedule(detectionDelayMs, () -> server.send(targetRoomId, request));
      activeChannel = null;
    }
  }

  /** Supersedes any attempt that is already scheduled. */
  private void scheduleConnect(long delayMs) {
    int attempt = ++connectAttemptCount;
    Runnable connectIfLatest =
        () -> {
          if (attempt == connectAttemptCount) {
            openChannel();
          }
        };
    server.getLoop().schedule(delayMs, () -> server.runWhenUp(connectIfLatest));
  }

  private void openChannel() {
    mustCreateRoom &= trace.getJournalSize(roomId) == 0;
    var channel = new TracedChannel();
    Optional<RoomRequest> request =
        mustCreateRoom
            ? handler.buildCreateRequest(channel)
            : Optional.of(new RoomRequest.Connect(channel));
    if (request.isEmpty()) {
      waitForRoom();
      return;
    }
    activeChannel = channel;
    sendRequest(roomId, request.get());
    List.copyOf(pendingCommandsById.values()).forEach(this::sendCommand);
  }

  /** Retries only while another task could create the room, so that a stalled run becomes idle. */
  private void waitForRoom() {
    if (server.getLoop().getNextTaskDelay().isPresent()
        && connectAttemptCount < MAX_CONNECT_ATTEMPTS) {
      scheduleConnect(RETRY_DELAY_MS);
    }
  }

  private void handleDelivery(TracedChannel channel, Delivery delivery) {
    if (delivery.isUnavailable()) {
      dropAndReconnect(0, RETRY_DELAY_MS);
    } else if (mustCreateRoom) {
      reportRefusal(delivery.message());
      dropAndReconnect(0, latencyMs);
    } else if (channel.received.getCloseCode().isPresent()) {
      activeChannel = null;
    } else {
      channel.established = true;
      reportRefusal(delivery.message());
      delivery
          .findRepliedCommand()
          .map(CommandKey::commandId)
          .ifPresent(pendingCommandsById::remove);
      handler.onMessage();
    }
  }

  private void reportRefusal(Message message) {
    if (message instanceof Message.Failure failure) {
      handler.onRefusal(failure.code());
    }
  }

  /** Records each message in the trace, even after the client has stopped receiving. */
  private final class TracedChannel implements ClientChannel {
    private final ChannelId id = trace.allocateChannelId(roomId, guest.map(Guest::id));
    private final RecordingChannel received = new RecordingChannel(guest, _ -> {});
    private boolean established;

    @Override
    public Optional<Guest> guest() {
      return guest;
    }

    @Override
    public void send(Message message) {
      if (received.getCloseCode().isPresent()) {
        return;
      }
      var delivery =
          new Delivery(
              id, message, trace.getJournalSize(id.roomId()), trace.getMonitor().getStatus());
      trace.recordDelivery(delivery);
      received.send(message);
      if (equals(activeChannel)) {
        handleDelivery(this, delivery);
      }
    }
  }
}
