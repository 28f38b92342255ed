package umpire.testkit;

import java.util.List;
import umpire.api.Game;
import umpire.engine.json.JsonCodec;

/** The codecs of the types that a game exchanges with clients. */
record GameCodecs<O, M, V>(JsonCodec<O> options, JsonCodec<M> moves, JsonCodec<V> views) {
  @SuppressWarnings("unchecked") // The codecs are in the order of Game's type arguments.
  static <O, M, V> GameCodecs<O, M, V> of(Game<O, ?, M, V> game) {
    List<? extends JsonCodec<?>> codecs = JsonCodec.ofArguments(game.getClass(), Game.class);
    return new GameCodecs<>(
        (JsonCodec<O>) codecs.get(0), (JsonCodec<M>) codecs.get(2), (JsonCodec<V>) codecs.get(3));
  }
}
