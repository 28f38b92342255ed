package umpire.engine.ledger;

import java.util.Optional;
import umpire.engine.json.RawJson;

/**
 * A player's profile in one game.
 *
 * @param version the version of the game that saved it; empty if format 1 did
 */
public record StoredProfile(RawJson json, Optional<Integer> version) {}
