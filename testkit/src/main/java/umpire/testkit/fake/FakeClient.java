package umpire.testkit.fake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.RoomPart;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.ShardRequest;

/**
 * A client of one room or queue of a {@link FakeServer}, in the engine's own types. A {@code send}
 * method only queues its request, which then races with those that follow. Every other request also
 * runs the tasks that are due.
 */
public final class FakeClient {
  private final FakeServer server;
  private final String targetId;
  private final Optional<Guest> guest;
  private final List<Message> messages = new ArrayList<>();
  private RecordingChannel socket;
  private boolean connected;
  private int commandCount;

  /**
   * Creates a client that is not connected.
   *
   * @param targetId the id of the room or queue
   * @param guest empty for a client with no token
   */
  public FakeClient(FakeServer server, String targetId, Optional<Guest> guest) {
    this.server = server;
    this.targetId = targetId;
    this.guest = guest;
    socket = createChannel();
    server.addKillListener(() -> connected = false);
  }

  public Optional<Guest> getGuest() {
    return guest;
  }

  /** Opens a socket, which replaces the current one without closing it. */
  public void connect() {
    socket = executeRequest(RoomRequest.Connect::new);
    connected = true;
  }

  /** Closes the current socket. */
  public void disconnect() {
    connected = false;
    closeChannel(socket);
  }

  /** Returns whether the client has connected since it last disconnected or the server died. */
  public boolean isConnected() {
    return connected;
  }

  /** Returns the socket that was opened last, even if it is closed. */
  public RecordingChannel getSocket() {
    return socket;
  }

  /** Returns the latest room part on the socket. */
  public RoomPart getRoom() {
    return socket.getRoom();
  }

  /** Returns the latest match part on the socket. */
  public MatchPart getMatch() {
    return socket.getMatch();
  }

  /** Returns the messages of all of this client's channels, oldest first. */
  public List<Message> getMessages() {
    return List.copyOf(messages);
  }

  /**
   * Queues a command on the socket and returns it.
   *
   * @param commandFactory receives a new command id: "c1", "c2" and so on
   */
  public Command sendCommand(Function<String, Command> commandFactory) {
    Command command = commandFactory.apply("c" + ++commandCount);
    sendCommand(command);
    return command;
  }

  /** Queues {@code command} on the socket, under the id that it has. */
  public void sendCommand(Command command) {
    server.send(targetId, new RoomRequest.SocketCommand(socket, command));
  }

  /** Sends a command with a new id on the socket, and {@linkplain #awaitAnswer awaits} it. */
  public String executeCommand(Function<String, Command> commandFactory) {
    return awaitAnswer(sendCommand(commandFactory));
  }

  /**
   * Runs the tasks that are due, and returns the socket's latest answer to {@code command}.
   *
   * @return {@link RecordingChannel#OK} or a refusal code
   * @throws AssertionError if there is no answer
   */
  public String awaitAnswer(Command command) {
    server.runDueTasks();
    return requireAnswer(socket, command);
  }

  /** Executes {@code command} as an HTTP POST does, and returns the answer. */
  public String postCommand(Command command) {
    return requireAnswer(
        executeRequest(channel -> new RoomRequest.ExecuteCommand(channel, command)), command);
  }

  /** Requests a full frame as an HTTP GET does, and returns the reply's channel. */
  public RecordingChannel fetchFrame() {
    return executeRequest(RoomRequest.GetFrame::new);
  }

  /** Queues a request on a new channel, as an HTTP request or a second tab does. */
  public RecordingChannel sendRequest(Function<ClientChannel, ShardRequest> requestFactory) {
    RecordingChannel channel = createChannel();
    server.send(targetId, requestFactory.apply(channel));
    return channel;
  }

  /** As {@link #sendRequest}, and then runs the tasks that are due. */
  public RecordingChannel executeRequest(Function<ClientChannel, ShardRequest> requestFactory) {
    RecordingChannel channel = sendRequest(requestFactory);
    server.runDueTasks();
    return channel;
  }

  /** Closes {@code channel}, which an earlier request opened. */
  public void closeChannel(RecordingChannel channel) {
    server.send(targetId, new RoomRequest.Disconnect(channel));
    server.runDueTasks();
  }

  private RecordingChannel createChannel() {
    return new RecordingChannel(guest, messages::add);
  }

  private static String requireAnswer(RecordingChannel channel, Command command) {
    return channel
        .findAnswer(command.id())
        .orElseThrow(() -> new AssertionError("no answer to " + command));
  }
}
