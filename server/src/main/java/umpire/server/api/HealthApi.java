package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import umpire.engine.monitor.RulesWatchdog;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.AdmissionController;

/** Handles the routes by which a load balancer or an orchestrator checks the server. */
public final class HealthApi {
  /** Anyone may call the route, so its requests share one write in each interval. */
  static final long PROBE_INTERVAL_MS = 1_000;

  private final AdmissionController admission;
  private final Supplier<CompletableFuture<?>> writeProbe;
  private final EventLoop clock;
  private CompletableFuture<?> latestProbe = CompletableFuture.completedFuture(null);
  private long nextProbeTime = Long.MIN_VALUE;

  /** Creates the handlers. {@code writeProbe} must commit a write, behind those that are queued. */
  public HealthApi(
      AdmissionController admission, Supplier<CompletableFuture<?>> writeProbe, EventLoop clock) {
    this.admission = admission;
    this.writeProbe = writeProbe;
    this.clock = clock;
  }

  /**
   * The probe queues behind the loads of the live rooms, so 200 also means that they are loaded.
   */
  CompletableFuture<FullHttpResponse> checkReadiness(Request request) {
    requireNoBlockedCall();
    admission.requireNotStalled();
    return startProbeIfDue()
        .handle((_, failure) -> {
          Refusal.throwUnless(
              failure == null,
              Refusal.UNAVAILABLE,
              "the store cannot save; the server's log says why");
          return createStatusResponse("ready");
        });
  }

  /**
   * Fails only if a restart would help, which it does not for a full disk or an unreachable
   * database.
   */
  CompletableFuture<FullHttpResponse> checkLiveness(Request request) {
    requireNoBlockedCall();
    return CompletableFuture.completedFuture(createStatusResponse("live"));
  }

  private synchronized CompletableFuture<?> startProbeIfDue() {
    if (latestProbe.isDone() && clock.now() >= nextProbeTime) {
      nextProbeTime = clock.now() + PROBE_INTERVAL_MS;
      latestProbe = writeProbe.get();
    }
    return latestProbe;
  }

  private static void requireNoBlockedCall() {
    Refusal.throwUnless(
        !RulesWatchdog.hasBlockedCall(),
        Refusal.UNAVAILABLE,
        "a call into a game cannot be stopped; the server's log names it");
  }

  private static FullHttpResponse createStatusResponse(String status) {
    return Responses.createJson(OK, ("{\"status\":\"" + status + "\"}").getBytes(UTF_8));
  }
}
