package umpire.server.http;

import java.util.List;
import umpire.api.Require;

/**
 * A path in OpenAPI's notation, such as {@code /api/rooms/{room}}. A segment in braces is a named
 * parameter, and matches any one segment.
 */
public final class PathTemplate {
  static final PathTemplate ROOT = new PathTemplate("/");

  private final String text;
  private final List<String> segments;

  /** Parses {@code text}, which is relative to the base path and must start with a slash. */
  public PathTemplate(String text) {
    Require.that(text.startsWith("/"), "a path template must start with a slash, not " + text);
    this.text = text;
    segments = List.of(text.substring(1).split("/"));
  }

  /** Returns whether this template matches the whole of {@code path}. */
  boolean matchesPath(List<String> path) {
    return path.size() == segments.size() && matchesPrefix(path);
  }

  /** Returns whether this template matches the first segments of {@code path}. */
  public boolean matchesPrefix(List<String> path) {
    boolean matches = path.size() >= segments.size();
    for (int i = 0; matches && i < segments.size(); i++) {
      matches = segments.get(i).startsWith("{") || segments.get(i).equals(path.get(i));
    }
    return matches;
  }

  /**
   * Returns the value of a parameter in {@code path}, which must match this template.
   *
   * @throws IllegalArgumentException if this template has no parameter called {@code name}
   */
  public String extractParameter(String name, List<String> path) {
    int index = segments.indexOf("{" + name + "}");
    if (index < 0) {
      throw new IllegalArgumentException("the path " + text + " has no parameter " + name);
    }
    return path.get(index);
  }

  @Override
  public String toString() {
    return text;
  }
}
