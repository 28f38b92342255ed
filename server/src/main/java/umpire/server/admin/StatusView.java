package umpire.server.admin;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import umpire.server.limit.LimitLog;
import umpire.server.metrics.ServerMetrics;

/** Renders the top of the admin page: resource usage, recent rates, errors and refusals. */
final class StatusView {
  private final NodeStatus status;
  private final ServerMetrics metrics;
  private final RateSampler rateSampler;

  StatusView(NodeStatus status, ServerMetrics metrics, RateSampler rateSampler) {
    this.status = status;
    this.metrics = metrics;
    this.rateSampler = rateSampler;
  }

  Html renderStatus(NodeStatus.Sample sample) {
    RateSampler.Rates rates = rateSampler.computeRates();
    Map<String, Number> refusals = metrics.getRefusalsByCode();
    Runtime runtime = Runtime.getRuntime();
    return Html.format(
        """
        %s%s%s
        <div class="cards">
        <section><h2>Now</h2><dl>%s%s%s%s%s%s</dl></section>
        <section><h2>Last minute</h2><dl>%s%s%s</dl></section>
        <section><h2>Errors since start</h2><dl>%s%s%s%s</dl></section>
        <section><h2>Refusals since start</h2><dl>%s</dl></section>
        </div>%s
        """,
        sample.isCurrent()
            ? Html.EMPTY
            : Html.format(
                "<p class=\"alert\">%s</p>",
                "The rooms or the store did not respond, so their figures are older."),
        status
            .findOverloadReason()
            .map(reason -> Html.format("<p class=\"alert\">Newcomers are refused: %s.</p>", reason))
            .orElse(Html.EMPTY),
        Html.renderEach(
            status.countSuspendedMatches().entrySet(),
            entry ->
                Html.format(
                    "<p class=\"alert\">Suspended %s.</p>",
                    entry.getKey().formatLine(entry.getValue()))),
        renderCount("players online", NodeStatus.countOnlinePlayers(sample.rooms())),
        renderCount("sockets", metrics.getOpenSocketCount()),
        Html.renderEach(
            status.getResourceGauges(),
            gauge -> renderUsage(gauge.name(), gauge.usage().getAsLong(), gauge.limit())),
        renderUsage(
            "heap, MiB",
            (runtime.totalMemory() - runtime.freeMemory()) >> 20,
            runtime.maxMemory() >> 20),
        renderRow("store, MiB", Html.formatDecimal(sample.diskUsage().storeBytes() / 0x1p20)),
        sample
            .diskUsage()
            .freeBytes()
            .map(freeBytes -> renderCount("free disk, MiB", freeBytes >> 20))
            .orElse(Html.EMPTY),
        renderRow("commands per second", Html.formatDecimal(rates.commandsPerSecond())),
        renderRow("requests per second", Html.formatDecimal(rates.requestsPerSecond())),
        renderRow("mean commit time, ms", Html.formatDecimal(rates.meanCommitMs())),
        renderCount("failed writes", metrics.getFailedWriteCount()),
        renderCount("rules errors", metrics.getRulesErrorCount()),
        renderCounts("… in ", metrics.getRulesErrorsByGame()),
        renderCounts("dropped: ", metrics.getDropsByReason()),
        refusals.isEmpty() ? renderRow("none", Html.EMPTY) : renderCounts("", refusals),
        renderLimitedAddresses(status.listLimitedAddresses()));
  }

  private static Html renderLimitedAddresses(List<LimitLog.Entry> entries) {
    return entries.isEmpty()
        ? Html.EMPTY
        : Html.format(
            "<section><h2>Addresses at a limit, in the last 10"
                + " minutes</h2><table><thead><tr><th>Address<th>Too"
                + " many<th>Refusals</thead><tbody>%s</tbody></table></section>",
            Html.renderEach(
                entries,
                entry ->
                    Html.format(
                        "<tr><td><code>%s</code><td>%s<td>%s</tr>",
                        entry.address(),
                        entry.limitName(),
                        Html.formatInteger(entry.refusalCount()))));
  }

  private static Html renderCounts(String labelPrefix, Map<String, Number> counts) {
    return Html.renderEach(
        new TreeMap<>(counts).entrySet(),
        entry -> renderCount(labelPrefix + entry.getKey(), entry.getValue().longValue()));
  }

  private static Html renderCount(String label, long count) {
    return renderRow(label, Html.formatInteger(count));
  }

  private static Html renderUsage(String label, long usage, long limit) {
    return renderRow(
        label,
        Html.format(
            "%s <small>of %s</small>", Html.formatInteger(usage), Html.formatInteger(limit)));
  }

  private static Html renderRow(String label, Html value) {
    return Html.format("<dt>%s</dt><dd>%s</dd>", label, value);
  }
}
