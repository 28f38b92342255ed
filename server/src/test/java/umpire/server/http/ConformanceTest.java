package umpire.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.server.RawClient;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestResponse;

/** The rules of RFC 9110, 9112 and 6455 on which proxies and other clients rely. */
class ConformanceTest extends ServerTestBase {
  private static final String ASSET = "/assets/app-1a2b.js";

  private String sendRequest(String target, String headers) throws IOException {
    try (var client = new RawClient(umpire.url())) {
      return client
          .writeText("GET " + target + " HTTP/1.1\r\nConnection: close\r\n" + headers + "\r\n")
          .readToEnd();
    }
  }

  @Test
  void responseHasADate() {
    assertThat(DateHeader.format(784_111_777_000L).toString())
        .isEqualTo("Sun, 06 Nov 1994 08:49:37 GMT");
    assertThat(anonymous.get("missing").getHeader("Date"))
        .isEqualTo(DateHeader.format(getEventLoops().getFirst().now()).toString());
  }

  @Test
  void absoluteTargetIsServedAndOversizedHeadsGetTheirOwnStatus() throws IOException {
    assertThat(
            sendRequest(
                "http://games.test/api/games?x=1", "Host: other\r\nOrigin: http://games.test\r\n"))
        .startsWith("HTTP/1.1 200");
    assertThat(sendRequest("/", "X: " + "x".repeat(9000) + "\r\n")).startsWith("HTTP/1.1 431");
    assertThat(sendRequest("/" + "x".repeat(5000), "")).startsWith("HTTP/1.1 414");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gzip|true",
        "br, GZIP; q=0.5|true",
        "*|true",
        "gzip;q=0|false",
        "*, gzip;q=0.0|false",
        "*;q=0|false",
        "br|false"
      })
  void gzipFollowsItsWeight(String acceptEncoding, boolean expectsGzip) {
    assertThat(
            anonymous
                .withHeader("Accept-Encoding", acceptEncoding)
                .get("api/openapi.json")
                .getHeader("Content-Encoding"))
        .isEqualTo(expectsGzip ? "gzip" : "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bytes=0-1|206|0|2",
        "bytes=3-|206|3|0",
        "bytes=-2|206|-2|0",
        "bytes=1-999999|206|1|0",
        "bytes=999999-|416|0|-999999",
        "bytes=5-2|200|0|0",
        "bytes=0-1,3-4|200|0|0"
      })
  void rangeSelectsItsBytes(String range, int expectedStatus, int start, int end) {
    String text = anonymous.get(ASSET).getText();
    String expectedText =
        text.substring(
            Math.floorMod(start, text.length()), end > 0 ? end : Math.max(0, text.length() + end));

    TestResponse response = anonymous.withHeader("Range", range).get(ASSET);

    assertThat(response.getStatus()).isEqualTo(expectedStatus);
    assertThat(response.getText()).isEqualTo(expectedText);
    assertThat(response.getHeader("Content-Range"))
        .matches(expectedStatus == 200 ? "" : "bytes (\\d+-\\d+|\\*)/" + text.length());
  }

  @ParameterizedTest
  @CsvSource({
    "a.mjs, text/javascript",
    "a.wasm, application/wasm",
    "a.JPG, image/jpeg",
    "a.webp, image/webp",
    "a.mp3, audio/mpeg",
    "a.woff2, font/woff2"
  })
  void fileGetsTheTypeOfItsExtension(String name, String expectedType, @TempDir Path directory)
      throws IOException {
    Files.createFile(directory.resolve(name));
    try (var loader = new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
      assertThat(StaticResource.loadResource(loader, name).orElseThrow().getContentType())
          .startsWith(expectedType);
    }
  }

  @Test
  void frameConditionSurvivesAProxysChangesToTheEtag() {
    String roomId = startDuel();
    TestResponse frame = ada.getRoom(roomId);
    String etag = frame.getHeader("ETag");

    for (String condition :
        List.of("*", "\"other\", " + etag, etag.replaceFirst("\"$", "-gzip\""))) {
      TestResponse response = ada.withHeader("If-None-Match", condition).getRoom(roomId);
      assertThat(response.getStatus() + " " + response.getHeader("ETag")).isEqualTo("304 " + etag);
    }
    assertThat(ada.getRoom(roomId + "?since=" + frame.getHeader("Umpire-Frame-Tag")).getStatus())
        .isEqualTo(204);
    assertThat(ada.getRoom(roomId + "?wait=20&since=other").getStatus()).isEqualTo(200);
  }

  @Test
  void anotherWebSocketVersionIsToldTheSupportedOne() throws IOException {
    try (var client = new RawClient(umpire.url())) {
      assertThat(
              client
                  .writeText(
                      RawClient.buildHandshake(startDuel(), "")
                          .replace("Version: 13", "Version: 8"))
                  .readResponseHead())
          .startsWith("HTTP/1.1 426")
          .containsIgnoringCase("Sec-WebSocket-Version: 13");
    }
  }

  @ParameterizedTest
  @CsvSource({"1, \u00c3(, 1007", "3, x, 1002"})
  void invalidFrameClosesWithItsStatus(int opcode, String payload, int expectedStatus)
      throws IOException {
    try (var client = new RawClient(umpire.url()).subscribeToRoom(startDuel(), ada)) {
      client.sendFrame(opcode, payload);

      assertThat(client.readOpcode()).isEqualTo(RawClient.TEXT);
      assertThat(client.readCloseStatus()).isEqualTo(expectedStatus);
    }
  }
}
