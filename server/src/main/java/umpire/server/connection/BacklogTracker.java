package umpire.server.connection;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundBuffer;
import umpire.server.limit.Quota;
import umpire.server.metrics.DropReason;
import umpire.server.metrics.ServerMetrics;

/**
 * Counts the bytes that the server buffers for one connection: those of an incomplete inbound
 * message, and output that the peer has not read. It is the first handler in the pipeline.
 */
public final class BacklogTracker extends ChannelDuplexHandler {

  /** A backlog up to this size is not charged, so a move does not touch the shared quota. */
  private static final int UNCHARGED_BYTES = 4096;

  private final Channel channel;
  private final ConnectionPermit permit;
  private final Quota quota;
  private final ServerMetrics metrics;
  private String chargedAddressKey = "";
  private long chargedBytes;
  private long pendingInboundBytes;
  private int readingHeartbeats;
  private int writingHeartbeats;

  BacklogTracker(Channel channel, ConnectionPermit permit, Quota quota, ServerMetrics metrics) {
    this.channel = channel;
    this.permit = permit;
    this.quota = quota;
    this.metrics = metrics;
  }

  /** Records that {@code byteCount} inbound bytes are no longer buffered. */
  public void consumeBytes(long byteCount) {
    pendingInboundBytes = Math.max(0, pendingInboundBytes - byteCount);
  }

  /** Records that an inbound message of {@code byteCount} bytes is complete. */
  public void completeMessage(long byteCount) {
    consumeBytes(byteCount);
    readingHeartbeats = 0;
  }

  /** Records that an HTTP request is complete, which consumes every inbound byte so far. */
  public void completeRequest() {
    completeMessage(Long.MAX_VALUE);
  }

  public boolean hasIncompleteMessage() {
    return pendingInboundBytes > 0;
  }

  /**
   * Records a heartbeat.
   *
   * @return for how many consecutive heartbeats, including this one, the same message has been
   *     incomplete or output has been pending
   */
  public int recordHeartbeat() {
    updateQuota();
    readingHeartbeats = hasIncompleteMessage() ? readingHeartbeats + 1 : 0;
    writingHeartbeats = getPendingOutboundBytes() > 0 ? writingHeartbeats + 1 : 0;
    return Math.max(readingHeartbeats, writingHeartbeats);
  }

  /** Charges the current backlog, and closes the connection if that exceeds the quota. */
  @SuppressWarnings("FutureReturnValueIgnored") // A failure to close needs no handling.
  public void updateQuota() {
    long pendingOutboundBytes = getPendingOutboundBytes();
    if (pendingOutboundBytes == 0) {
      writingHeartbeats = 0;
    }
    long backlogBytes = pendingInboundBytes + pendingOutboundBytes;
    if (!trySetCharge(backlogBytes > UNCHARGED_BYTES && channel.isActive() ? backlogBytes : 0)) {
      metrics.recordDrop(DropReason.BACKLOG);
      channel.close();
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    pendingInboundBytes += ((ByteBuf) bytes).readableBytes();
    context.fireChannelRead(bytes);
    updateQuota();
  }

  @Override
  public void flush(ChannelHandlerContext context) {
    context.flush();
    updateQuota();
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    trySetCharge(0);
  }

  private boolean trySetCharge(long byteCount) {
    if (byteCount < chargedBytes) {
      quota.release(chargedAddressKey, chargedBytes - byteCount);
    } else if (byteCount > chargedBytes) {
      chargedAddressKey = chargedBytes == 0 ? permit.getAddressKey() : chargedAddressKey;
      if (!quota.tryAcquire(chargedAddressKey, byteCount - chargedBytes)) {
        return false;
      }
    }
    chargedBytes = byteCount;
    return true;
  }

  /** Returns 0 unless the kernel has not accepted all of the flushed bytes. */
  private long getPendingOutboundBytes() {
    ChannelOutboundBuffer buffer = channel.unsafe().outboundBuffer();
    return buffer == null || buffer.isEmpty() ? 0 : buffer.totalPendingWriteBytes();
  }
}
