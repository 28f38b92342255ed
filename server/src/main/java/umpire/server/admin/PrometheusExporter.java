package umpire.server.admin;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.ToDoubleFunction;
import umpire.engine.protocol.Refusal;
import umpire.engine.replay.Suspension;
import umpire.server.limit.LimitLog;
import umpire.server.metrics.DropReason;
import umpire.server.metrics.ServerMetrics;

/** Exports a node's metrics in Prometheus' text format. It reads them only during a scrape. */
final class PrometheusExporter {
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final Set<String> registeredSeries = new HashSet<>();
  private final MultiGauge suspendedMatches =
      MultiGauge.builder("umpire.suspended.matches").register(registry);
  private final NodeStatus status;
  private final ServerMetrics metrics;
  private volatile NodeStatus.Sample sample = NodeStatus.Sample.EMPTY;

  PrometheusExporter(NodeStatus status, ServerMetrics metrics) {
    this.status = status;
    this.metrics = metrics;
    for (NodeStatus.ResourceGauge gauge : status.getResourceGauges()) {
      String name = gauge.name().replace(' ', '.');
      registerGauge(name, gauge.usage());
      registerGauge(name + ".limit", gauge::limit);
    }
    // Operators' dashboards depend on the name umpire_halls.
    registerGauge("halls", status::getShardCount);
    registerGauge("sockets", metrics::getOpenSocketCount);
    registerGauge("players.online", () -> NodeStatus.countOnlinePlayers(sample.rooms()));
    registerGauge("store.bytes", () -> sample.diskUsage().storeBytes());
    Gauge.builder(
            "umpire.disk.free.bytes",
            () -> sample.diskUsage().freeBytes().map(Long::doubleValue).orElse(Double.NaN))
        .register(registry);
    registerGauge(
        "limited.addresses",
        () ->
            status.listLimitedAddresses().stream().map(LimitLog.Entry::address).distinct().count());
    registerGauge("overloaded", () -> status.findOverloadReason().isPresent() ? 1 : 0);
    registerCounter("requests", ServerMetrics::getRequestCount);
    registerCounter("commands", ServerMetrics::getCommandCount);
    registerCounter("commit.failures", ServerMetrics::getFailedWriteCount);
    registerCounter("rules.errors", ServerMetrics::getRulesErrorCount);
    Timer commitTimer =
        Timer.builder("umpire.commit").publishPercentiles(0.5, 0.95, 0.99).register(registry);
    metrics.setCommitListener(durationMs -> commitTimer.record(durationMs, TimeUnit.MILLISECONDS));
    // A series that appears with its first event hides that event from a rate.
    Refusal.SERVER_CODES.forEach(
        code -> registerSeries("refusals", "code", code, metrics.getRefusalsByCode()));
    for (DropReason reason : DropReason.values()) {
      registerSeries("drops", "reason", reason.getLabel(), metrics.getDropsByReason());
    }
    List.of(
            new JvmMemoryMetrics(),
            new JvmThreadMetrics(),
            new ProcessorMetrics(),
            new FileDescriptorMetrics(),
            new UptimeMetrics())
        .forEach(binder -> binder.bindTo(registry));
  }

  synchronized String scrapeMetrics(NodeStatus.Sample latestSample) {
    sample = latestSample;
    metrics
        .getRefusalsByCode()
        .keySet()
        .forEach(code -> registerSeries("refusals", "code", code, metrics.getRefusalsByCode()));
    suspendedMatches.register(
        status.countSuspendedMatches().entrySet().stream()
            .map(entry -> MultiGauge.Row.of(toTags(entry.getKey()), entry.getValue()))
            .toList(),
        true);
    return registry.scrape();
  }

  private static Tags toTags(Suspension suspension) {
    return Tags.of(
        "game",
        suspension.game(),
        "version",
        String.valueOf(suspension.version()),
        "cause",
        suspension.cause().name().toLowerCase(Locale.ROOT),
        "detail",
        suspension.detail());
  }

  private void registerGauge(String name, LongSupplier value) {
    Gauge.builder("umpire." + name, value::getAsLong).register(registry);
  }

  private void registerCounter(String name, ToDoubleFunction<ServerMetrics> value) {
    FunctionCounter.builder("umpire." + name, metrics, value).register(registry);
  }

  private void registerSeries(
      String name, String labelName, String labelValue, Map<String, Number> counters) {
    if (registeredSeries.add(name + "/" + labelValue)) {
      // The registry holds its state object weakly, so that must not be the temporary view
      // `counters`.
      FunctionCounter.builder(
              "umpire." + name, metrics, _ -> counters.getOrDefault(labelValue, 0).doubleValue())
          .tag(labelName, labelValue)
          .register(registry);
    }
  }
}
