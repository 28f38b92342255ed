package umpire.engine.spi;

/**
 * A socket, for which the room encodes each frame. The room can then diff typed views, and share
 * the bytes among sockets. Other replies still come through {@link #send}, in the same order.
 */
public interface EncodedChannel extends ClientChannel {
  /** Returns the same format from the channel's subscription on. */
  FrameFormat getFrameFormat();

  /** As {@link #send}. */
  void sendEncoded(EncodedMessage message);
}
