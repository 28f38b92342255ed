package umpire.games.duelarena.view;

import java.util.List;
import java.util.Optional;

/**
 * What a player or spectator sees. A tick is 600 ms. The layout and the items are in the room's
 * options, and names are in its seats.
 *
 * @param me missing for a spectator
 * @param players those within 24 tiles, the viewer too, by seat. A spectator sees all
 * @param fights those whose arena is within 24 tiles, the viewer's own too. A spectator sees all
 * @param challenge the latest that the viewer sent or was sent, until their duel has ended
 * @param lastDuel how the viewer's latest duel in this world ended
 * @param unseenResult of the viewer's latest fight in any world, until {@code dismissResult}
 * @param scoreboard every duel that is in an arena, in sight or not. Missing if there is none
 */
public record View(
    Optional<Me> me,
    List<Avatar> players,
    List<Bout> fights,
    Optional<Invitation> challenge,
    Optional<MyDuel> duel,
    Optional<Result> lastDuel,
    Optional<UnseenResult> unseenResult,
    Optional<List<Pairing>> scoreboard) {}
