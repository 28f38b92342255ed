package umpire.server.admin;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An HTML fragment. Text can enter one only by being escaped. */
final class Html {
  static final Html EMPTY = new Html("");

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  /** Fills each {@code %s} of {@code template}. A value is escaped unless it is an {@code Html}. */
  @SuppressWarnings("AnnotateFormatMethod") // The values are converted before they are formatted.
  static Html format(String template, Object... values) {
    return new Html(template.formatted(Stream.of(values).map(Html::toMarkup).toArray()));
  }

  static <T> Html renderEach(Collection<T> items, Function<T, Html> renderer) {
    return new Html(
        items.stream().map(renderer).map(Html::toMarkup).collect(Collectors.joining("\n")));
  }

  static Html formatInteger(long value) {
    return new Html(String.format(Locale.ROOT, "%,d", value));
  }

  static Html formatDecimal(double value) {
    return new Html(String.format(Locale.ROOT, "%,.1f", value));
  }

  private static String toMarkup(Object value) {
    return value instanceof Html html ? html.markup : escapeText(value.toString());
  }

  private static String escapeText(String text) {
    return text.replace("&", "&amp;")
        .replace("\"", "&quot;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }

  @Override
  public String toString() {
    return markup;
  }
}
