package umpire.cli;

/**
 * The jar's entry point. It is compiled for Java 8, so that a JVM that cannot load {@link Main}
 * prints the required version instead of an {@link UnsupportedClassVersionError}.
 */
public final class Launcher {
  private static final int REQUIRED_JAVA_VERSION = 25;

  private Launcher() {}

  public static void main(String[] arguments) {
    // Java 8 reports its version as "1.8".
    int foundVersion =
        Integer.parseInt(System.getProperty("java.specification.version").replace("1.", ""));
    if (foundVersion < REQUIRED_JAVA_VERSION) {
      System.err.println(
          "umpire: Java "
              + REQUIRED_JAVA_VERSION
              + " or newer is required, but found Java "
              + foundVersion
              + ": install it from adoptium.net");
      System.exit(1);
    }
    Main.main(arguments);
  }
}
