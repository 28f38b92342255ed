package umpire.solo;

import java.util.List;
import org.teavm.jso.JSExport;
import umpire.api.Require;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameAdapter;

/**
 * What the script gives the site, as {@code web/app/src/solo/script.d.ts} declares it. Values cross
 * as JSON text, and a method throws if they are wrong.
 */
public final class Solo {
  private final Form saves;
  private final Form parts;
  private final List<GameAdapter> games;

  Solo(Form saves, Form parts, List<GameAdapter> games) {
    this.saves = saves;
    this.parts = parts;
    this.games = games;
  }

  @JSExport
  public SoloMatch start(String game, int number, String level, String options, String seed) {
    int version = rules(game).getManifest().version();
    return open(new Saved(game, version, number, level, new RawJson(options), seed, List.of()));
  }

  /** Plays again what {@link SoloMatch#save} gave. */
  @JSExport
  public SoloMatch restore(String saved) {
    return open((Saved) saves.read(new RawJson(saved)));
  }

  private SoloMatch open(Saved saved) {
    GameAdapter rules = rules(saved.game());
    Require.that(saved.version() == rules.getManifest().version(), "the rules have changed");
    Require.that(
        saved.seed().length() == 64
            && saved.seed().chars().allMatch(digit -> "0123456789abcdef".indexOf(digit) >= 0),
        "a seed is 64 hex digits");
    return new SoloMatch(rules, saved, saves, parts);
  }

  private GameAdapter rules(String game) {
    return games.stream()
        .filter(rules -> rules.getManifest().id().equals(game))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("there is no game " + game));
  }
}
