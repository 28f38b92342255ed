package umpire.testkit.simulate;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import umpire.api.Lists;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.journal.StoredRoom;
import umpire.engine.shard.ShardContext;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.store.RoomRepository;
import umpire.engine.spi.store.Store;
import umpire.testkit.fake.RecordingChannel;

/** Imitates bugs in the engine, by replacing the dependencies of a shard. */
final class EngineBugs {
  private EngineBugs() {}

  /** The shard's active time is the wall time, and so runs during a stall. */
  static ShardContext ignoreStalls(ShardContext context) {
    EventLoop loop = context.loop();
    return replaceDependencies(
        context,
        context.store(),
        new EventLoop() {
          @Override
          public long now() {
            return loop.now();
          }

          @Override
          public void execute(Runnable task) {
            loop.execute(task);
          }

          @Override
          public Runnable schedule(long delayMs, Runnable task) {
            return loop.schedule(delayMs, task);
          }
        });
  }

  /** A process that starts aborts the match of the home room if it is suspended. */
  static ShardContext abortSuspendedMatch(ShardContext context) {
    var request = new RoomRequest.CancelMatch(new RecordingChannel(Optional.empty(), _ -> {}));
    context.loop().execute(() -> context.router().send("home", request));
    return context;
  }

  /** A loaded room has only the entries that {@code filter} returns. */
  static UnaryOperator<ShardContext> filterLoadedEntries(UnaryOperator<List<JournalEntry>> filter) {
    Function<StoredRoom, StoredRoom> filterRoom =
        room ->
            new StoredRoom(
                room.code(),
                room.live(),
                room.expiresAt(),
                room.nextPosition(),
                EncodedEntries.encode(filter.apply(room.entries().decode())),
                room.chat(),
                room.blockingCode());
    return context ->
        overrideRoomMethod(
            context,
            "loadRoom",
            roomId ->
                context
                    .store()
                    .rooms()
                    .loadRoom((String) roomId)
                    .thenApply(room -> room.map(filterRoom)));
  }

  /** Each write is stored with the side writes that {@code mapper} returns for each of its own. */
  @SuppressWarnings("unchecked") // This is the parameter type of RoomRepository.commit.
  static UnaryOperator<ShardContext> mapSideWrites(Function<SideWrite, List<SideWrite>> mapper) {
    Function<RoomWrite, RoomWrite> mapWrite =
        write ->
            new RoomWrite(
                write.room(),
                write.position(),
                write.nextPosition(),
                write.entries(),
                write.sideWrites().stream().map(mapper).flatMap(List::stream).toList());
    return context ->
        overrideRoomMethod(
            context,
            "commit",
            writes ->
                context.store().rooms().commit(Lists.map((List<RoomWrite>) writes, mapWrite)));
  }

  private static ShardContext overrideRoomMethod(
      ShardContext context, String methodName, UnaryOperator<Object> override) {
    RoomRepository rooms =
        overrideMethod(
            RoomRepository.class,
            context.store().rooms(),
            methodName,
            arguments -> override.apply(arguments[0]));
    return replaceDependencies(
        context, overrideMethod(Store.class, context.store(), "rooms", _ -> rooms), context.loop());
  }

  private static <T> T overrideMethod(
      Class<T> type, T target, String methodName, Function<Object[], Object> override) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (_, method, arguments) ->
                method.getName().equals(methodName)
                    ? override.apply(arguments)
                    : method.invoke(target, arguments)));
  }

  private static ShardContext replaceDependencies(
      ShardContext context, Store store, EventLoop loop) {
    return new ShardContext(
        context.catalog(),
        store,
        context.lease(),
        context.router(),
        loop,
        context.random(),
        context.seeds(),
        context.botExecutor(),
        context.minCommitIntervalMs(),
        context.metrics(),
        context.suspendedMatches());
  }
}
