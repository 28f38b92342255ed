package umpire.cluster.transport;

import java.util.List;

/** Packets for one node. It is the only message type that Umpire sends through Pekko. */
public record PacketBatch(List<Packet> packets) {}
