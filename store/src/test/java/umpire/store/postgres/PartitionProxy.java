package umpire.store.postgres;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A TCP proxy to a loopback port, which can drop all traffic as a network partition does. */
public final class PartitionProxy implements AutoCloseable {
  private final ServerSocket listener;
  private final int targetPort;
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();

  /** Odd during a partition. A connection works only in the generation in which it was opened. */
  private final AtomicInteger generation = new AtomicInteger();

  PartitionProxy(int targetPort) throws IOException {
    this(InetAddress.getLoopbackAddress(), targetPort);
  }

  public PartitionProxy(InetAddress listenAddress, int targetPort) throws IOException {
    this.targetPort = targetPort;
    listener = new ServerSocket(0, 50, listenAddress);
    Thread.ofPlatform().daemon().start(this::acceptConnections);
  }

  public int getPort() {
    return listener.getLocalPort();
  }

  /** Drops the traffic of the open connections permanently, without closing them. */
  void startPartition() {
    generation.incrementAndGet();
  }

  /** Forwards the traffic of new connections. */
  void endPartition() {
    generation.incrementAndGet();
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  private void acceptConnections() {
    try {
      while (true) {
        Socket client = listener.accept();
        var server = new Socket(InetAddress.getLoopbackAddress(), targetPort);
        sockets.addAll(List.of(client, server));
        int openedIn = generation.get();
        Thread.ofPlatform().daemon().start(() -> forwardBytes(client, server, openedIn));
        Thread.ofPlatform().daemon().start(() -> forwardBytes(server, client, openedIn));
      }
    } catch (IOException _) {
      // The listener has been closed.
    }
  }

  private void forwardBytes(Socket source, Socket target, int openedIn) {
    byte[] buffer = new byte[8192];
    try {
      target.setTcpNoDelay(true);
      InputStream input = source.getInputStream();
      for (int length = input.read(buffer); length > 0; length = input.read(buffer)) {
        if (openedIn % 2 == 0 && generation.get() == openedIn) {
          target.getOutputStream().write(buffer, 0, length);
        }
      }
    } catch (IOException _) {
      // One of the sockets has been closed.
    }
  }
}
