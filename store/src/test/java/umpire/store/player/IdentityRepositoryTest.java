package umpire.store.player;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createWrite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.store.EachDatabaseFixture;

class IdentityRepositoryTest extends EachDatabaseFixture {
  @BeforeEach
  void addGuests() {
    store.guests().addGuest(new Guest("ada", "ADA"), "token-ada", 0).join();
    store.guests().addGuest(new Guest("bo", "BO"), "token-bo", 0).join();
  }

  @Test
  void handoverIsRedeemedOnceAndOnlyBeforeItExpires() {
    IdentityRepository identities = store.identities();
    identities.addHandover("ada", "replaced", 100).join();
    identities.addHandover("ada", "secret", 100).join();

    assertThat(identities.redeemHandover("replaced", "new", 0).join()).isEmpty();
    assertThat(identities.redeemHandover("secret", "new", 100).join()).isEmpty();
    assertThat(identities.redeemHandover("secret", "new", 99).join())
        .contains(new Guest("ada", "ADA"));
    assertThat(identities.redeemHandover("secret", "other", 99).join()).isEmpty();
    assertThat(store.guests().findGuestByTokenHash("token-ada").join()).isEmpty();
  }

  @Test
  void erasureRemovesOnlyThatPlayersNameAndChat() {
    var erasedMessage = new SideWrite.ChatMessage(0, 0, "ada", "hi", 0);
    var keptMessage = new SideWrite.ChatMessage(1, 1, "bo", "hello", 0);
    var seat = new SideWrite.SeatTaken("ada");
    commit(
        createWrite(
            "room", 0, 2, createLiveListing("CODE"), seat, seat, erasedMessage, keptMessage));

    store.identities().eraseGuest("ada").join();

    assertThat(loadRoom("room").chat()).containsExactly(keptMessage);
    assertThat(store.guests().findGuests(Set.of("ada", "bo")).join())
        .map(Guest::name)
        .containsExactlyInAnyOrder(Guest.ERASED_NAME, "BO");
    assertThat(store.identities().listRoomsOfPlayer("ada", "", 9).join()).containsExactly("room");
  }

  @Test
  void guestsAreFoundByTokenHashAcrossBatches() {
    var tokenHashes = new ArrayList<>(List.of("token-ada"));
    tokenHashes.addAll(Collections.nCopies(GuestTable.LOOKUP_BATCH_SIZE, "unknown"));
    tokenHashes.add("token-bo");

    assertThat(store.identities().findGuestsByTokenHash(tokenHashes).join())
        .isEqualTo(Map.of("token-ada", new Guest("ada", "ADA"), "token-bo", new Guest("bo", "BO")));
    assertThat(store.identities().findGuestsByTokenHash(List.of()).join()).isEmpty();
  }
}
