package umpire.cli.log;

import java.time.InstantSource;
import java.util.function.Consumer;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** The command's SLF4J backend. It writes each event as one line on standard error. */
public final class LogProvider implements SLF4JServiceProvider {
  private static volatile Consumer<String> output = line -> System.err.println(line);
  private static final LogWriter WRITER =
      new LogWriter(line -> output.accept(line), InstantSource.system());

  /**
   * Sends the lines to {@code destination} instead, with exceptions' messages. This is for an
   * author's tool, which decides whether to print them.
   */
  public static void redirectOutput(Consumer<String> destination) {
    WRITER.setShowAllExceptionMessages(true);
    output = destination;
  }

  /**
   * Routes java.util.logging and uncaught exceptions through this log.
   *
   * @param showAllExceptionMessages such messages help an author, but may contain secrets
   */
  public static void configureForServer(boolean showAllExceptionMessages) {
    WRITER.setShowAllExceptionMessages(showAllExceptionMessages);
    SLF4JBridgeHandler.removeHandlersForRootLogger();
    SLF4JBridgeHandler.install();
    Thread.setDefaultUncaughtExceptionHandler((thread, error) ->
        LoggerFactory.getLogger(LogProvider.class)
            .error("uncaught exception in thread {}", thread.getName(), error));
  }

  @Override
  public ILoggerFactory getLoggerFactory() {
    return name -> new LineLogger(name, WRITER);
  }

  @Override
  public IMarkerFactory getMarkerFactory() {
    return new BasicMarkerFactory();
  }

  @Override
  public MDCAdapter getMDCAdapter() {
    return new NOPMDCAdapter();
  }

  @Override
  public String getRequestedApiVersion() {
    return "2.0.99";
  }

  @Override
  public void initialize() {}
}
