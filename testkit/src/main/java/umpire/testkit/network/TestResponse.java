package umpire.testkit.network;

import java.net.http.HttpResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An HTTP response that a {@link TestClient} received. */
public record TestResponse(HttpResponse<String> response) {
  public int getStatus() {
    return response.statusCode();
  }

  /** Returns the first value of the header {@code name}, or "" if there is none. */
  public String getHeader(String name) {
    return response.headers().firstValue(name).orElse("");
  }

  public String getText() {
    return response.body();
  }

  public JsonNode getJson() {
    return JsonMapper.shared().readTree(getText());
  }

  /** Returns the value at {@code pointer}, such as {@code /room/id}, or "" if there is none. */
  public String getField(String pointer) {
    return getJson().at(pointer).asString("");
  }

  /** Throws {@link AssertionError} if the status is 300 or higher. */
  public TestResponse requireSuccess() {
    if (getStatus() >= 300) {
      throw new AssertionError(
          response.request() + " failed with status " + getStatus() + " " + getText());
    }
    return this;
  }
}
