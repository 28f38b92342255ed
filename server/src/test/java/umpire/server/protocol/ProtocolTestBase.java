package umpire.server.protocol;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** The base of tests that need only a server's URL, and so also run against a cluster. */
public abstract class ProtocolTestBase extends ClientTestBase {
  /** One server or several nodes, with Arena Duel and the relay. The enclosing test sets it. */
  public static List<URI> servers;

  @BeforeEach
  protected void createClients() {
    createClients(servers);
  }
}
