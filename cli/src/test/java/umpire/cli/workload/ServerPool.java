package umpire.cli.workload;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import umpire.cli.harness.Waits;
import umpire.testkit.network.TestClient;
import umpire.testkit.network.TestResponse;
import umpire.testkit.network.TestSocket;

/** The URLs of the available servers. A server index wraps around the current list. */
final class ServerPool {
  /** A server that does not respond within this time may be suspended, so the next is tried. */
  static final Duration RESPONSE_TIMEOUT = Duration.ofSeconds(8);

  static final long RETRY_DELAY_MS = 100;

  /** Has no token, and no URL until {@link #sendWithRetry} supplies one. */
  static final TestClient ANONYMOUS_CLIENT = new TestClient(URI.create(""));

  private volatile List<URI> urls = List.of();

  void setUrls(List<URI> urls) {
    this.urls = List.copyOf(urls);
  }

  /** Sends a request to each server in turn, until one responds with neither 503 nor 429. */
  TestResponse sendWithRetry(
      TestClient client, int firstServerIndex, String method, String path, String json) {
    Instant deadline = Instant.now().plus(Waits.TIMEOUT);
    for (int index = firstServerIndex; Instant.now().isBefore(deadline); index++) {
      Optional<TestResponse> response =
          findUrl(index)
              .flatMap(url -> awaitResult(client.withServer(url).send(method, path, json)))
              .filter(received -> received.getStatus() != 503 && received.getStatus() != 429);
      if (response.isPresent()) {
        return response.get();
      }
      Waits.sleepMs(RETRY_DELAY_MS);
    }
    throw new AssertionError("no server responded to " + method + " " + path);
  }

  /** Opens a socket without sending hello, or returns empty if the server is unavailable. */
  Optional<TestSocket> tryOpenSocket(TestClient client, int serverIndex, String roomId) {
    return findUrl(serverIndex)
        .map(url ->
            CompletableFuture.supplyAsync(
                () -> client.withServer(url).openSocket(roomId), Thread::startVirtualThread))
        .flatMap(ServerPool::awaitResult);
  }

  private Optional<URI> findUrl(int serverIndex) {
    List<URI> current = urls;
    return current.isEmpty()
        ? Optional.empty()
        : Optional.of(current.get(serverIndex % current.size()));
  }

  private static <T> Optional<T> awaitResult(CompletableFuture<T> result) {
    try {
      return Optional.of(result.get(RESPONSE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS));
    } catch (ExecutionException | TimeoutException _) {
      return Optional.empty();
    } catch (InterruptedException _) {
      throw new CancellationException();
    }
  }
}
