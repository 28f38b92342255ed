package umpire.testkit.simulate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import umpire.api.Outcome;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.match.RenderedView;
import umpire.testkit.simulate.check.ReplayedEvent;
import umpire.testkit.simulate.check.ReplayedMatch;
import umpire.testkit.simulate.check.Timeline;
import umpire.testkit.simulate.trace.EventFormatter;

/**
 * Formats a finished match for a golden file: each event, then each view field that changed and the
 * viewers for whom it changed. Game authors check this text in, so the format must not change.
 */
final class PlaythroughFormatter {
  private final StringBuilder output = new StringBuilder();
  private final Map<String, Map<String, String>> previousFieldsByViewer = new HashMap<>();

  private PlaythroughFormatter() {}

  static String formatMatch(Timeline timeline) {
    var formatter = new PlaythroughFormatter();
    ReplayedMatch match = timeline.getMatches().getFirst();
    formatter.appendHeader(timeline.getDefinition(), match);
    formatter.appendEvent("the match starts", match.events().getFirst().before());
    for (ReplayedEvent replayed : match.events()) {
      formatter.appendEvent(EventFormatter.formatEvent(replayed.event()), replayed.after());
    }
    formatter.appendOutcome(match);
    return formatter.output.toString();
  }

  private void appendHeader(GameDefinition game, ReplayedMatch match) {
    output
        .append(game.getManifest().name())
        .append(", options ")
        .append(match.setup().options().json())
        .append('\n');
  }

  private void appendEvent(String description, Match match) {
    output.append(
        "\n%s: %s\n"
            .formatted(EventFormatter.formatSeconds(match.getLastEventTime()), description));
    var viewsByViewer = new LinkedHashMap<String, RenderedView>();
    for (int seat = 0; seat < match.getNextSeat(); seat++) {
      viewsByViewer.put("seat " + seat, match.renderView(Optional.of(seat)));
    }
    viewsByViewer.put("spectator", match.renderView(Optional.empty()));

    var viewersByChange = new LinkedHashMap<String, List<String>>();
    viewsByViewer.forEach((viewer, view) -> {
      Map<String, String> fields = extractFields(view);
      Map<String, String> previousFields = previousFieldsByViewer.getOrDefault(viewer, Map.of());
      previousFieldsByViewer.put(viewer, fields);
      for (String change : listChanges(previousFields, fields)) {
        viewersByChange.computeIfAbsent(change, _ -> new ArrayList<>()).add(viewer);
      }
    });
    viewersByChange.forEach((change, viewers) -> {
      String label =
          viewers.size() == viewsByViewer.size() ? "everyone" : String.join(", ", viewers);
      output.append("  %s: %s\n".formatted(label, change));
    });
  }

  private void appendOutcome(ReplayedMatch match) {
    Outcome outcome =
        match
            .finalState()
            .endEntry()
            .orElseThrow(
                () -> new AssertionError("golden requires a match that ends; this one did not"))
            .outcome();
    output.append("\nwinners %s, reason %s\n".formatted(outcome.winners(), outcome.reason()));
  }

  /** Returns the JSON text of each top-level field of {@code view}, in order. */
  private static Map<String, String> extractFields(RenderedView view) {
    var fields = new LinkedHashMap<String, String>();
    JsonNode root = JsonMapper.shared().readTree(view.json().json());
    root.forEachEntry((name, value) -> fields.put(name, value.toString()));
    if (!root.isObject()) {
      fields.put("view", root.toString());
    }
    if (view.awaited()) {
      fields.put("yourMove", "true");
    }
    return fields;
  }

  private static List<String> listChanges(
      Map<String, String> previousFields, Map<String, String> fields) {
    var changes = new ArrayList<String>();
    fields.forEach((name, value) -> {
      if (!value.equals(previousFields.get(name))) {
        changes.add(name + formatAssignment(previousFields.getOrDefault(name, ""), value));
      }
    });
    previousFields.keySet().stream()
        .filter(name -> !fields.containsKey(name))
        .forEach(name -> changes.add("no " + name));
    return changes;
  }

  /** For an array that was only appended to, shows only the new elements. */
  private static String formatAssignment(String oldJson, String newJson) {
    boolean appended =
        oldJson.startsWith("[")
            && newJson.startsWith(oldJson.substring(0, oldJson.length() - 1) + ",");
    return appended
        ? " += " + newJson.substring(oldJson.length(), newJson.length() - 1)
        : " = " + newJson;
  }
}
