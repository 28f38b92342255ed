package umpire.cli.option;

import java.net.InetAddress;

/** The addresses that have the first {@code prefixLength} bits of {@code address}. */
public record ProxyNetwork(InetAddress address, int prefixLength) {}
