package umpire.examples;

import java.io.IOException;
import java.nio.file.Path;
import umpire.server.Umpire;
import umpire.store.Database;

/** A program with a server inside it. */
public final class Embedded {
  private Embedded() {}

  static Umpire serve(int port, Path data) throws IOException {
    return Umpire.builder()
        .game(new LiarsDice())
        .port(port)
        .database(Database.inFolder(data))
        .start();
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (Umpire umpire = serve(8080, Path.of("umpire-data"))) {
      System.out.println("Play at " + umpire.url());
      Thread.currentThread().join();
    }
  }
}
