package umpire.games.resistance;

import java.util.List;
import java.util.Optional;
import umpire.api.Require;

/**
 * The host's choices.
 *
 * @param roles dealt in place of plain ones
 * @param firstLeader drawn at random if empty
 */
public record Options(List<Role> roles, Optional<Integer> firstLeader) {
  public Options {
    List<Role> optional = roles.stream().filter(role -> !role.isPlain()).toList();
    Require.that(
        optional.stream().distinct().count() == optional.size(),
        "roles may name each optional role only once");
    Require.that(
        roles.size() <= Plan.MAX_PLAYERS, "roles may name " + Plan.MAX_PLAYERS + " at most");
    firstLeader.ifPresent(seat -> Require.between("firstLeader", seat, 0, Plan.MAX_PLAYERS - 1));
  }
}
