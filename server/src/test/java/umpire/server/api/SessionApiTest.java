package umpire.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;

class SessionApiTest extends ServerTestBase {
  private static final String SESSION_PATH = "api/session";

  @Test
  void cookieRestoresTheTokenAndAuthorizesNoOtherRoute() {
    assertThat(ada.post(SESSION_PATH, "").getHeader("Set-Cookie"))
        .containsIgnoringCase("HttpOnly")
        .contains("SameSite=Strict", "Path=/api/session", "Max-Age=34560000");
    TestClient browser = createCookieClient();

    assertThat(browser.post(SESSION_PATH, "").getField("/token")).isEqualTo(ada.getGuest().token());
    assertProblem(browser.post(getPlayerPath(ada, "erasure"), ""), 401, "BAD_TOKEN", "token");
    assertThat(anonymous.post(SESSION_PATH, "").getStatus()).isEqualTo(204);
  }

  @Test
  void requestFromAnotherOriginNeitherReadsNorSetsTheCookie() {
    TestClient browser = createCookieClient();

    assertThat(browser.withHeader("Sec-Fetch-Site", "same-site").post(SESSION_PATH, "").getStatus())
        .isEqualTo(204);
    assertThat(
            browser.withHeader("Origin", "https://other.test").post(SESSION_PATH, "").getStatus())
        .isEqualTo(403);
    TestResponse response = ada.withHeader("Sec-Fetch-Site", "cross-site").post(SESSION_PATH, "");
    assertThat(response.getField("/name")).isEqualTo("Ada");
    assertThat(response.response().headers().allValues("Set-Cookie")).isEmpty();
  }

  @Test
  void cookieRestoresNeitherAnErasedNameNorARevokedToken() {
    TestClient browser = createCookieClient();
    ada.post(getPlayerPath(ada, "erasure"), "").requireSuccess();
    assertThat(browser.post(SESSION_PATH, "").getField("/name")).isEqualTo("Anonymous");

    moveToNewDevice(ada);

    TestResponse response = browser.post(SESSION_PATH, "");
    assertThat(response.getStatus()).isEqualTo(204);
    assertThat(response.getHeader("Set-Cookie")).contains("Max-Age=0");
  }

  /** Returns a client that has Ada's cookie and no bearer token. */
  private TestClient createCookieClient() {
    String header = ada.post(SESSION_PATH, "").requireSuccess().getHeader("Set-Cookie");
    return anonymous.withHeader("Cookie", header.substring(0, header.indexOf(';')));
  }
}
