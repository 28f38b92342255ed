package umpire.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import umpire.engine.json.RawJson;

/**
 * Formats any game's audit entry for people: a line for each field, and for each record of a list.
 */
final class AuditEntryFormatter {
  private AuditEntryFormatter() {}

  static List<String> formatLines(RawJson entry) {
    var lines = new ArrayList<String>();
    for (Map.Entry<String, JsonNode> field :
        JsonMapper.shared().readTree(entry.getBytes()).properties()) {
      if (field.getValue().path(0).isObject()) {
        lines.add("  " + field.getKey() + ":");
        field.getValue().forEach(element -> lines.add("    " + formatValue(element)));
      } else {
        lines.add("  " + field.getKey() + ": " + formatValue(field.getValue()));
      }
    }
    return lines;
  }

  private static String formatValue(JsonNode value) {
    if (value.isNull() || (value.isContainer() && value.isEmpty())) {
      return "none";
    } else if (value.isArray()) {
      return value
          .valueStream()
          .map(AuditEntryFormatter::formatNested)
          .collect(Collectors.joining(" "));
    } else if (value.isObject()) {
      return value
          .propertyStream()
          .map(field -> field.getKey() + " " + formatNested(field.getValue()))
          .collect(Collectors.joining(", "));
    }
    return value.isBoolean() ? (value.booleanValue() ? "yes" : "no") : value.asString();
  }

  private static String formatNested(JsonNode value) {
    return value.isObject() ? "(" + formatValue(value) + ")" : formatValue(value);
  }
}
