package umpire.cli.command;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import umpire.cli.option.EnvironmentDefaults;
import umpire.cli.option.ProxyNetwork;

/** The root command, and the parser settings that all subcommands share. */
@Command(
    name = "umpire",
    description = "A server for multiplayer games in which players hold secrets.")
public final class UmpireCommand {
  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          ServeCommand.class,
          CheckUpgradeCommand.class,
          CancelMatchesCommand.class,
          NewCommand.class,
          TypesCommand.class,
          SimulateCommand.class,
          VerifyCommand.class,
          AuditCommand.class,
          BackupCommand.class,
          RestoreCommand.class,
          ExpireCommand.class,
          LoadCommand.class,
          TrainCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean helpRequested;

  private UmpireCommand() {}

  /** Creates the parser for {@code arguments}, which the caller then passes to it. */
  public static CommandLine createCommandLine(String... arguments) {
    var environment = new EnvironmentDefaults(System.getenv(), List.of(arguments));
    var commandLine = new CommandLine(new UmpireCommand());
    selectSubcommands(arguments).forEach(commandLine::addSubcommand);
    return commandLine
        .setExpandAtFiles(false)
        .setUsageHelpAutoWidth(true)
        .setDefaultValueProvider(environment)
        .registerConverter(InetAddress.class, UmpireCommand::resolveAddress)
        .registerConverter(ProxyNetwork.class, UmpireCommand::parseProxyNetwork)
        .setParameterExceptionHandler(
            (error, _) -> ErrorReporter.reportUsageError(error, environment))
        .setExecutionExceptionHandler(ErrorReporter::reportExecutionError);
  }

  /** Returns only the subcommand that is named, if one is, because picocli inspects each slowly. */
  private static List<Class<?>> selectSubcommands(String[] arguments) {
    for (Class<?> subcommand : SUBCOMMANDS) {
      if (arguments.length > 0
          && subcommand.getAnnotation(Command.class).name().equals(arguments[0])) {
        return List.of(subcommand);
      }
    }
    return SUBCOMMANDS;
  }

  private static ProxyNetwork parseProxyNetwork(String text) {
    String[] parts = text.strip().split("\\s*/\\s*", 2);
    if (parts.length == 2 && !parts[1].matches("\\d{1,3}")) {
      throw new CommandLine.TypeConversionException(
          "'" + text + "' is not a network such as 10.0.0.0/8");
    }
    InetAddress address = resolveAddress(parts[0]);
    return new ProxyNetwork(
        address,
        parts.length == 2 ? Integer.parseInt(parts[1]) : Byte.SIZE * address.getAddress().length);
  }

  private static InetAddress resolveAddress(String host) {
    try {
      return InetAddress.getByName(host.strip());
    } catch (UnknownHostException _) {
      throw new CommandLine.TypeConversionException(
          "'" + host + "' is not an IP address or a known host");
    }
  }
}
