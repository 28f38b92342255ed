package umpire.testkit.playground;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.UUID;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Refusal;

/**
 * The server side of the playground. It stores only the author's actions, and replays them from the
 * start for each request. Any step can therefore be shown or branched from, also after the rules
 * are reloaded. Its tables share nothing with the server's rooms.
 */
public final class Playground {
  private record Script(PlaygroundRequest.Open opening, List<Snapshot.Step> steps) {}

  private static final int MAX_SCRIPT_COUNT = 5_000;
  private static final JsonCodec<PlaygroundRequest> REQUEST_CODEC =
      JsonCodec.of(PlaygroundRequest.class);
  private static final JsonCodec<PlaygroundResponse> RESPONSE_CODEC =
      JsonCodec.of(PlaygroundResponse.class);

  private final SequencedMap<String, Script> scriptsByStepId = new LinkedHashMap<>();
  private List<Game<?, ?, ?, ?>> games = List.of();
  private String buildId = "";

  /** Replaces the games, and changes the build id. Existing steps remain valid. */
  public synchronized void load(List<Game<?, ?, ?, ?>> games) {
    this.games = List.copyOf(games);
    buildId = UUID.randomUUID().toString();
  }

  /** As {@link #answer(PlaygroundRequest)}, with the request and the response in JSON. */
  public RawJson answer(RawJson requestJson) {
    return RESPONSE_CODEC.write(
        answer(Refusal.parseOrRefuse(() -> REQUEST_CODEC.parse("body", requestJson))));
  }

  /** Executes {@code request}, or throws a {@link Refusal}. */
  public synchronized PlaygroundResponse answer(PlaygroundRequest request) {
    return new PlaygroundResponse(
        buildId,
        switch (request) {
          case PlaygroundRequest.Open opening ->
              Optional.of(appendStep(new Script(opening, List.of()), Optional.empty()));
          case PlaygroundRequest.Act(String stepId, Action action) ->
              Optional.of(appendStep(getScript(stepId), Optional.of(action)));
          case PlaygroundRequest.Show(String stepId) ->
              Optional.of(buildSnapshot(getScript(stepId)));
          case PlaygroundRequest.Build() -> Optional.empty();
        });
  }

  private Snapshot buildSnapshot(Script script) {
    ActionRunner runner = createRunner(script.opening());
    return new Snapshot(script.opening(), replaySteps(script, runner), runner.buildPanes());
  }

  private Snapshot appendStep(Script script, Optional<Action> action) {
    ActionRunner runner = createRunner(script.opening());
    List<Snapshot.Step> history = replaySteps(script, runner);
    action.ifPresent(runner::runAction);
    var step = new Snapshot.Step(UUID.randomUUID().toString(), action, Optional.empty());
    scriptsByStepId.put(step.id(), new Script(script.opening(), Lists.plus(script.steps(), step)));
    if (scriptsByStepId.size() > MAX_SCRIPT_COUNT) {
      scriptsByStepId.pollFirstEntry();
    }
    return new Snapshot(script.opening(), Lists.plus(history, step), runner.buildPanes());
  }

  private static List<Snapshot.Step> replaySteps(Script script, ActionRunner runner) {
    return Lists.map(
        script.steps(),
        step -> {
          try {
            step.action().ifPresent(runner::runAction);
            return step;
          } catch (Refusal refusal) {
            return new Snapshot.Step(step.id(), step.action(), Optional.of(refusal.getCode()));
          }
        });
  }

  private ActionRunner createRunner(PlaygroundRequest.Open opening) {
    return games.stream()
        .filter(game -> game.manifest().id().equals(opening.game()))
        .findFirst()
        .map(game -> new ActionRunner(game, opening))
        .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "there is no game " + opening.game()));
  }

  private Script getScript(String stepId) {
    return Optional.ofNullable(scriptsByStepId.get(stepId))
        .orElseThrow(() ->
            new Refusal(
                Refusal.NOT_FOUND,
                "step " + stepId + " is unknown or has expired; start a new match"));
  }
}
