package umpire.server.websocket;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Inbound;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.EncodedMessage;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.FrameFormat;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.server.auth.TokenMonitor;
import umpire.server.auth.TokenWatch;
import umpire.server.http.Failures;
import umpire.server.limit.CommandLimiter;
import umpire.server.limit.MessageSizeLimit;
import umpire.server.limit.SocketRateLimiter;
import umpire.server.limit.SubscriptionPermit;
import umpire.server.metrics.DropReason;
import umpire.server.metrics.ServerMetrics;

/**
 * The room protocol on one WebSocket: the client sends a hello and then commands, and receives
 * frames. The room's thread calls {@link #send} and {@link #sendEncoded}; only the socket's thread
 * calls the other methods.
 */
final class SocketSession implements EncodedChannel {
  private static final JsonCodec<Inbound> INBOUND_CODEC = JsonCodec.of(Inbound.class);

  /** Bounds the commands that arrive before the room's id is resolved. */
  private static final int MAX_PENDING_BYTES = 2 * MessageSizeLimit.MAX_BYTES;

  private final SocketWriter writer;
  private final EventLoop loop;
  private final String addressKey;
  private final Supplier<CompletableFuture<String>> roomIdLookup;
  private final TokenMonitor tokenMonitor;
  private final RoomRouter router;
  private final CommandLimiter commandLimiter;
  private final SocketRateLimiter rateLimiter;
  private final SubscriptionPermit permit;
  private final ServerMetrics metrics;
  private final List<Command> pendingCommands = new ArrayList<>(0);
  private volatile Optional<TokenWatch> tokenWatch = Optional.empty();
  private volatile @Nullable String roomId;
  private volatile FrameFormat frameFormat = FrameFormat.JSON;
  private int pendingBytes;
  private boolean helloReceived;
  private boolean disconnected;
  private volatile boolean finalFailureSent;

  /** Only the thread that delivers the room's frames writes this. */
  private volatile boolean seatAdmitted;

  /** Creates a session that calls {@code roomIdLookup} once its hello is authenticated. */
  SocketSession(
      SocketWriter writer,
      EventLoop loop,
      String addressKey,
      Supplier<CompletableFuture<String>> roomIdLookup,
      TokenMonitor tokenMonitor,
      RoomRouter router,
      CommandLimiter commandLimiter,
      SocketRateLimiter rateLimiter,
      SubscriptionPermit permit,
      ServerMetrics metrics) {
    this.writer = writer;
    this.loop = loop;
    this.addressKey = addressKey;
    this.roomIdLookup = roomIdLookup;
    this.tokenMonitor = tokenMonitor;
    this.router = router;
    this.commandLimiter = commandLimiter;
    this.rateLimiter = rateLimiter;
    this.permit = permit;
    this.metrics = metrics;
  }

  @Override
  public Optional<Guest> guest() {
    return tokenWatch.map(TokenWatch::getGuest);
  }

  @Override
  public FrameFormat getFrameFormat() {
    return frameFormat;
  }

  @Override
  public void sendEncoded(EncodedMessage message) {
    if (finalFailureSent || isRevoked()) {
      return;
    }
    if (!seatAdmitted) {
      try {
        permit.acquireOrUpdate(requireNonNull(roomId), message.seated(), guest());
        seatAdmitted = message.seated();
      } catch (Refusal refusal) {
        send(refusal.toFinalFailure());
        return;
      }
    }
    writer.writeFrame(message.binary() ? Opcode.BINARY : Opcode.TEXT, message.payload());
  }

  @Override
  public void send(Message message) {
    if (finalFailureSent || (isRevoked() && !(message instanceof Message.Failure))) {
      return;
    }
    if (message instanceof Message.Failure failure && failure.id().isEmpty()) {
      sendFinalFailure(
          failure,
          switch (failure.code()) {
            case Refusal.UNAVAILABLE, Refusal.RATE_LIMITED -> WebSocketCloseStatus.TRY_AGAIN_LATER;
            case Refusal.TOO_LARGE -> WebSocketCloseStatus.MESSAGE_TOO_BIG;
            default -> WebSocketCloseStatus.POLICY_VIOLATION;
          });
    } else {
      writeMessage(message);
    }
  }

  boolean isHelloReceived() {
    return helloReceived;
  }

  void handleMessage(byte[] json) {
    if (disconnected) {
      return;
    }
    try {
      rateLimiter.acquirePermit();
      switch (Refusal.parseOrRefuse(() -> INBOUND_CODEC.parse(json))) {
        case Inbound.Hello hello -> handleHello(hello);
        case Inbound.Ping _ -> send(new Message.Pong());
        case Command command -> handleCommand(command, json.length);
      }
    } catch (Refusal refusal) {
      refuseMessage(json, refusal);
    }
  }

  /**
   * Counts a ping or a pong as a message, and closes the socket if that exceeds the rate limit.
   *
   * @return whether the session is still open
   */
  boolean admitControlFrame() {
    try {
      rateLimiter.acquirePermit();
    } catch (Refusal refusal) {
      closeForFlooding(refusal);
    }
    return !disconnected;
  }

  void closeWithRefusal(Refusal refusal) {
    send(refusal.toFinalFailure());
    disconnectFromRoom();
  }

  /**
   * Closes the socket of a client that has violated RFC 6455, with the {@code status} that it
   * prescribes.
   */
  void closeForProtocolError(WebSocketCloseStatus status) {
    if (!finalFailureSent) {
      sendFinalFailure(
          new Refusal(
                  Refusal.BAD_REQUEST, "the WebSocket frame is not valid: " + status.reasonText())
              .toFinalFailure(),
          status);
    }
    disconnectFromRoom();
  }

  /** Whether the client has had a seat in the room. Any thread may call this method. */
  boolean isSeated() {
    return seatAdmitted;
  }

  /** Ends the subscription of a socket that has closed or is closing. It is idempotent. */
  void disconnectFromRoom() {
    endSubscription(new RoomRequest.Disconnect(this));
  }

  /** As {@link #disconnectFromRoom}, for a client that has not been heard for {@code silentMs}. */
  void timeOut(long silentMs) {
    endSubscription(new RoomRequest.ChannelTimeout(this, silentMs));
  }

  private void endSubscription(RoomRequest.ChannelEnd request) {
    if (roomId != null && !disconnected) {
      router.send(roomId, request);
    }
    disconnected = true;
    permit.release();
    tokenWatch.ifPresent(TokenWatch::close);
  }

  private void closeForFlooding(Refusal refusal) {
    if (!disconnected) {
      metrics.recordDrop(DropReason.FLOOD);
      closeWithRefusal(refusal);
    }
  }

  private void sendFinalFailure(Message.Failure failure, WebSocketCloseStatus status) {
    writeMessage(failure);
    finalFailureSent = true;
    writer.closeSocket(status);
  }

  private void writeMessage(Message message) {
    if (message instanceof Message.Failure failure) {
      metrics.recordRefusal(failure.code());
    }
    writer.writeFrame(Opcode.TEXT, Message.CODEC.writeBytes(message));
  }

  /** After the hello, a malformed message or a refused command leaves the socket open. */
  private void refuseMessage(byte[] json, Refusal refusal) {
    Optional<String> commandId = JsonCodec.findTextField(json, "id").filter(_ -> helloReceived);
    if (rateLimiter.isFlooding()) {
      closeForFlooding(refusal);
    } else if (commandId.isPresent()) {
      send(refusal.toCommandFailure(commandId.get()));
    } else if (helloReceived && refusal.getCode().equals(Refusal.BAD_REQUEST)) {
      writeMessage(refusal.toFinalFailure());
    } else {
      closeWithRefusal(refusal);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback handles both outcomes.
  private void handleHello(Inbound.Hello hello) {
    Refusal.throwUnless(!helloReceived, Refusal.BAD_REQUEST, "a socket accepts only one hello");
    helloReceived = true;
    if (hello.binary().orElse(false)) {
      frameFormat = FrameFormat.BINARY;
    } else if (hello.patches().orElse(false)) {
      frameFormat = FrameFormat.PATCHES;
    }
    tokenMonitor
        .watchIfPresent(hello.token())
        .thenAcceptAsync(watch -> watch.ifPresent(this::attachWatch), loop)
        .thenCompose(_ -> roomIdLookup.get())
        .whenCompleteAsync(
            (resolvedRoomId, failure) -> {
              if (failure != null) {
                closeWithRefusal(Failures.toRefusal(failure));
              } else if (!disconnected) {
                connectToRoom(resolvedRoomId);
              }
            },
            loop);
  }

  private void attachWatch(TokenWatch watch) {
    tokenWatch = Optional.of(watch);
    if (disconnected) {
      watch.close();
    } else {
      watch.onRevocation(refusal -> loop.execute(() -> closeWithRefusal(refusal)));
    }
  }

  /** A revoked socket closes on its own thread, and gets no frame or signal until then. */
  private boolean isRevoked() {
    return findRevocation().isPresent();
  }

  private Optional<Refusal> findRevocation() {
    return tokenWatch.flatMap(TokenWatch::findRevocation);
  }

  private void connectToRoom(String resolvedRoomId) {
    roomId = resolvedRoomId;
    router.send(resolvedRoomId, new RoomRequest.Connect(this));
    for (Command command : pendingCommands) {
      try {
        forwardCommand(resolvedRoomId, command);
      } catch (Refusal refusal) {
        send(refusal.toCommandFailure(command.id()));
      }
    }
    pendingCommands.clear();
  }

  private void handleCommand(Command command, int byteCount) {
    Refusal.throwUnless(helloReceived, Refusal.BAD_REQUEST, "the first message must be a hello");
    if (roomId != null) {
      forwardCommand(roomId, command);
      return;
    }
    Refusal.throwUnless(
        pendingBytes + byteCount <= MAX_PENDING_BYTES,
        Refusal.RATE_LIMITED,
        "too many commands before the first frame");
    pendingBytes += byteCount;
    pendingCommands.add(command);
  }

  private void forwardCommand(String targetRoomId, Command command) {
    Optional<Refusal> revocation = findRevocation();
    if (revocation.isPresent()) {
      closeWithRefusal(revocation.get());
      return;
    }
    commandLimiter.admitCommand(guest(), addressKey, command);
    router.send(targetRoomId, new RoomRequest.SocketCommand(this, command));
  }
}
