package umpire.server.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.zjsonpatch.JsonPatch;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.testkit.network.TestSocket;

/** The WebSocket behaviour of any server. */
public abstract class SocketProtocol extends ProtocolTestBase {
  @Test
  void signalReachesOtherSeatsWithItsPayload() {
    String roomId = ada.createRoom("relay", "{}");
    try (TestSocket receiver = ada.connect(roomId);
        TestSocket sender = bo.connect(roomId)) {
      receiver.nextMessage();
      sender.sendCommand(JOIN_COMMAND);

      sender.sendCommand("'type':'signal','event':'jump','payload':{'x':0.10,'by':'🕵'}");

      assertThat(receiver.waitUntil("/type", "signal").get("payload").toString())
          .isEqualTo("{\"x\":0.1,\"by\":\"🕵\"}");
    }
  }

  @Test
  void commandsMayFollowHelloImmediatelyAndLaterFramesContainOnlyChanges() {
    String roomId = ada.createRoom("arena-duel", DUEL_OPTIONS);
    TestSocket spectator = anonymous.connect(ada.getRoom(roomId).getField("/room/code"));
    assertThat(spectator.nextMessage().at("/room/status").asString()).isEqualTo("lobby");
    TestSocket player = bo.connect(roomId);

    assertThat(player.sendCommand(JOIN_COMMAND).at("/room/you").asInt()).isEqualTo(1);
    spectator.waitUntil("/room/status", "playing");
    assertThat(player.sendCommand(buildPickCommand(roomId, "attack")).propertyNames())
        .containsExactly("type", "ack", "match");
    assertThat(spectator.nextMessage().toString())
        .contains("\"locked\":true")
        .doesNotContain("attack");
    assertThat(spectator.sendCommand(JOIN_COMMAND).path("code").asString()).isEqualTo("BAD_TOKEN");
  }

  @Test
  void helloCanRequestPatchesInsteadOfViews() {
    String roomId = startDuel();
    TestSocket patchSocket = anonymous.openSocket(roomId);
    patchSocket.send("{'type':'hello','patches':true}");
    TestSocket viewSocket = anonymous.connect(roomId);
    var initialView = patchSocket.nextMessage().at("/match/view");
    viewSocket.nextMessage();
    ada.sendCommand(roomId, buildPickCommand(roomId, "attack")).requireSuccess();

    var match = patchSocket.nextMessage().path("match");
    assertThat(match.has("view")).isFalse();
    assertThat(JsonPatch.apply(match.path("patch"), initialView))
        .isEqualTo(viewSocket.nextMessage().at("/match/view"));
  }

  @Test
  void malformedMessageAffectsOnlyItsSender() {
    String roomId = startDuel();
    TestSocket otherPlayer = ada.connect(roomId);
    otherPlayer.nextMessage();
    TestSocket sender = bo.connect(roomId);
    sender.nextMessage();

    for (String text :
        List.of("", "{", "null", "[]", "{'type':'move'}", "{'type':'hello'}", "[".repeat(9000))) {
      sender.send(text);
      assertThat(sender.nextMessage().path("code").asString()).as(text).isEqualTo("BAD_REQUEST");
    }
    assertThat(
            sender.sendCommand("'type':'move','turn':'one','move':{}").path("message").asString())
        .contains("turn");
    otherPlayer.send("{'type':'ping'}");

    assertThat(otherPlayer.nextMessage().toString())
        .as("no message precedes the pong")
        .isEqualTo("{\"type\":\"pong\"}");
    assertThat(sender.sendCommand(buildPickCommand(roomId, "attack")).has("ack")).isTrue();
  }

  @Test
  void everyTabGetsFramesAndPresenceEndsWithTheLastTab() {
    String roomId = startDuel();
    TestSocket spectator = anonymous.connect(roomId);
    var tabs = List.of(bo.connect(roomId), bo.connect(roomId));
    tabs.forEach(TestSocket::nextMessage);

    ada.sendCommand(roomId, "'type':'chat','text':'hi'").requireSuccess();
    tabs.forEach(
        tab -> assertThat(tab.nextMessage().at("/chat/0/text").asString()).isEqualTo("hi"));
    tabs.getFirst().close();
    assertThat(tabs.getLast().sendCommand(buildPickCommand(roomId, "attack")).has("room"))
        .isFalse();
    tabs.getLast().close();
    assertThat(
            spectator
                .waitUntil("/room/seats/1/online", false)
                .at("/room/seats/0/online")
                .asBoolean())
        .isTrue();
  }
}
