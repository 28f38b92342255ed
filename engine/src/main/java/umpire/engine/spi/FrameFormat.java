package umpire.engine.spi;

/** How a socket's frames are encoded. Its hello chooses. */
public enum FrameFormat {
  /** JSON with whole views. */
  JSON,

  /** JSON in which a view is replaced with an RFC 6902 patch that is shorter. */
  PATCHES,

  /** Binary deltas while a match runs, and otherwise JSON. */
  BINARY
}
