package umpire.cli.serve;

import umpire.server.Umpire;

/** Prints a running server's URLs. Scripts wait for the first line, and parse its URL. */
public final class StartupBanner {
  private StartupBanner() {}

  public static void print(Umpire server) {
    System.out.println("Umpire is ready at " + server.url());
    System.out.println(
        server
            .shareUrl()
            .map(url ->
                "Phones and other devices open " + url + "\n\n" + QrCode.render(url.toString()))
            .orElse("Only this machine can connect. To accept other devices, add: --host 0.0.0.0"));
    server.adminUrl().ifPresent(url -> System.out.println("The admin page is at " + url));
  }
}
