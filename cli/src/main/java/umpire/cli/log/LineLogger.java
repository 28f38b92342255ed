package umpire.cli.log;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/** The logger of one class. The lowest level is INFO for Umpire, and WARN for libraries. */
final class LineLogger extends LegacyAbstractLogger {
  private final LogWriter writer;
  private final boolean isUmpireClass;

  LineLogger(String name, LogWriter writer) {
    this.name = name;
    this.writer = writer;
    isUmpireClass = name.startsWith("umpire.");
  }

  @Override
  public boolean isTraceEnabled() {
    return false;
  }

  @Override
  public boolean isDebugEnabled() {
    return false;
  }

  @Override
  public boolean isInfoEnabled() {
    return isUmpireClass;
  }

  @Override
  public boolean isWarnEnabled() {
    // Flyway warns about every database version that is newer than itself.
    return !name.startsWith("org.flywaydb.");
  }

  @Override
  public boolean isErrorEnabled() {
    return true;
  }

  @Override
  protected @Nullable String getFullyQualifiedCallerName() {
    return null;
  }

  @Override
  protected void handleNormalizedLoggingCall(
      Level level,
      @Nullable Marker marker,
      String template,
      Object @Nullable [] arguments,
      @Nullable Throwable error) {
    // A library may build its templates at run time, so each of its classes is one category.
    String category = isUmpireClass ? name + template : name;
    writer.write(
        category,
        () ->
            "%s %s - %s"
                .formatted(
                    level,
                    name.substring(name.lastIndexOf('.') + 1),
                    MessageFormatter.basicArrayFormat(template, arguments)),
        Optional.ofNullable(error));
  }
}
