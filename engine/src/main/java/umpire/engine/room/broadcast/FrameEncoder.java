package umpire.engine.room.broadcast;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.api.Lists;
import umpire.engine.delta.BinaryFrame;
import umpire.engine.delta.BinarySchemaBuilder;
import umpire.engine.delta.Delta;
import umpire.engine.delta.PatchWriter;
import umpire.engine.delta.ValueDiffer;
import umpire.engine.json.JsonWriter;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.RulesError;
import umpire.engine.match.SeatView;
import umpire.engine.protocol.AbsencePart;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Message;
import umpire.engine.room.broadcast.ViewerState.Running;
import umpire.engine.spi.EncodedMessage;
import umpire.engine.spi.FrameFormat;

/**
 * Builds and encodes the frames of one broadcast. What several viewers have in common is diffed and
 * encoded once. Its methods throw {@link RulesError} if a view cannot be encoded.
 */
@SuppressWarnings("ReferenceEquality") // Viewers who see the same have the same objects.
final class FrameEncoder {

  /** With no more subscribers than this, a lookup costs more than it saves. */
  private static final int MAX_UNSHARED_SUBSCRIBERS = 2;

  private record SharedFrame(FrameContent content, @Nullable EncodedMessage message) {}

  private final long matchTime;
  private final JsonWriter jsonWriter;
  private final ValueDiffer differ;
  private @Nullable Map<FrameFormat, SharedFrame> spectatorFrames;
  private @Nullable SeatView lastView;
  private @Nullable RawJson lastViewJson;

  FrameEncoder(long matchTime, int subscriberCount) {
    this.matchTime = matchTime;
    boolean shares = subscriberCount > MAX_UNSHARED_SUBSCRIBERS;
    jsonWriter = shares ? JsonWriter.createMemoizing() : JsonWriter.PLAIN;
    differ = shares ? ValueDiffer.createMemoizing() : ValueDiffer.PLAIN;
  }

  /**
   * Returns the frame with whole views. It is {@link Message.Frame#EMPTY} if it has nothing to say.
   */
  Message.Frame buildFrame(FrameContent content) {
    return buildFrame(content, content.hasRoomChanged(), content.hasMatchChanged(), null);
  }

  /**
   * Returns the frame's bytes, or null if it has nothing to say. Spectators get the same object.
   */
  @Nullable EncodedMessage encodeFrame(FrameContent content, FrameFormat format) {
    if (content.after().room().you().isPresent()) {
      return encodeUnshared(content, format);
    }
    if (spectatorFrames == null) {
      spectatorFrames = new EnumMap<>(FrameFormat.class);
    }
    SharedFrame shared = spectatorFrames.get(format);
    if (shared == null || !isSameContent(shared.content, content)) {
      shared = new SharedFrame(content, encodeUnshared(content, format));
      spectatorFrames.put(format, shared);
    }
    return shared.message;
  }

  private @Nullable EncodedMessage encodeUnshared(FrameContent content, FrameFormat format) {
    boolean roomChanged = content.hasRoomChanged();
    boolean matchChanged = content.hasMatchChanged();
    if (!roomChanged && !matchChanged && content.chat().isEmpty() && content.ack().isEmpty()) {
      return null;
    }
    boolean seated = content.after().room().you().isPresent();
    Running base = format == FrameFormat.JSON ? null : content.findDeltaBase();
    if (format == FrameFormat.BINARY && base != null && content.chat().isEmpty()) {
      Optional<byte[]> binary =
          base.game().guard(() -> encodeBinary(content, base, roomChanged, matchChanged));
      if (binary.isPresent()) {
        return new EncodedMessage(binary.get(), true, seated);
      }
    }
    Running patchBase = format == FrameFormat.PATCHES ? base : null;
    Message.Frame frame = buildFrame(content, roomChanged, matchChanged, patchBase);
    return new EncodedMessage(
        jsonWriter.encodeValue(Message.CODEC.getValueType(), frame), false, seated);
  }

  private Message.Frame buildFrame(
      FrameContent content,
      boolean roomChanged,
      boolean matchChanged,
      @Nullable Running patchBase) {
    return new Message.Frame(
        content.ack(),
        roomChanged ? Optional.of(content.after().room()) : Optional.empty(),
        matchChanged
            ? Optional.of(buildMatchPart(requireNonNull(content.after().match()), patchBase))
            : Optional.empty(),
        content.chat());
  }

  private MatchPart buildMatchPart(ViewerState.MatchState state, @Nullable Running patchBase) {
    if (state instanceof ViewerState.Stopped stopped) {
      return stopped.part();
    }
    var match = (Running) state;
    RawJson view = encodeView(match);
    var part =
        new MatchPart(
            match.turn(),
            match.view().awaited(),
            computeTimeLeft(match),
            match.held(),
            Optional.of(view),
            Optional.empty());
    if (!match.absences().isEmpty()) {
      part = part.withAbsences(listAbsenceParts(match));
    }
    if (patchBase == null) {
      return part;
    }
    RawJson patch =
        match.game().guard(() -> PatchWriter.encodePatch(diffViews(patchBase, match), jsonWriter));
    return patch.getBytes().length < view.getBytes().length ? part.asPatch(patch) : part;
  }

  private RawJson encodeView(Running match) {
    if (lastViewJson == null || lastView != match.view()) {
      GameDefinition game = match.game();
      lastViewJson =
          new RawJson(
              game.guard(() -> jsonWriter.encodeValue(game.getViewType(), match.view().value())));
      lastView = match.view();
    }
    return lastViewJson;
  }

  private Optional<byte[]> encodeBinary(
      FrameContent content, Running base, boolean roomChanged, boolean matchChanged) {
    var match = (Running) requireNonNull(content.after().match());
    Optional<Delta> roomDelta =
        roomChanged
            ? differ.computeDelta(
                BinarySchemaBuilder.ROOM_TYPE,
                requireNonNull(content.before()).room(),
                content.after().room())
            : Optional.empty();
    Optional<BinaryFrame.MatchUpdate> matchUpdate =
        matchChanged
            ? Optional.of(
                new BinaryFrame.MatchUpdate(
                    match.turn(),
                    match.view().awaited(),
                    computeTimeLeft(match),
                    match.held(),
                    listAbsenceParts(match),
                    diffViews(base, match)))
            : Optional.empty();
    return new BinaryFrame(content.ack(), roomDelta, matchUpdate).tryEncode();
  }

  private Optional<Delta> diffViews(Running before, Running after) {
    return differ.computeDelta(
        after.game().getViewType(), before.view().value(), after.view().value());
  }

  private Optional<Long> computeTimeLeft(Running match) {
    return match.deadline().isPresent()
        ? Optional.of(Math.max(0, match.deadline().get() - matchTime))
        : Optional.empty();
  }

  private List<AbsencePart> listAbsenceParts(Running match) {
    return Lists.map(
        match.absences(),
        absence ->
            new AbsencePart(
                absence.seat(), Math.max(0, absence.matchTime() - matchTime), absence.replaced()));
  }

  private static boolean isSameContent(FrameContent first, FrameContent second) {
    return first.before() == second.before()
        && first.after() == second.after()
        && first.ack().equals(second.ack())
        && first.chat().equals(second.chat());
  }
}
