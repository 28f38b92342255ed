package umpire.server.connection;

import io.netty.channel.socket.SocketChannel;

/** An accepted client connection, with the accounting that HTTP and WebSocket share. */
public record Connection(SocketChannel channel, ConnectionPermit permit, BacklogTracker backlog) {}
