package umpire.testkit.fake;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.SideWrite;

/** Which rooms a {@link MemoryStore} has, which are live, and which room holds each code. */
final class MemoryRoomDirectory {
  private final Map<String, SideWrite.Listing> listingsByRoom = new LinkedHashMap<>();
  private final Map<String, String> roomsByCode = new HashMap<>();

  Optional<SideWrite.Listing> findListing(String roomId) {
    return Optional.ofNullable(listingsByRoom.get(roomId));
  }

  /** Returns empty if another room has taken the room's code. */
  Optional<String> findCode(String roomId) {
    return findListing(roomId)
        .map(SideWrite.Listing::code)
        .filter(code -> roomId.equals(roomsByCode.get(code)));
  }

  Optional<String> findCodeHolder(String code, long now) {
    return Optional.ofNullable(roomsByCode.get(code))
        .filter(roomId ->
            findListing(roomId)
                .filter(listing -> listing.live() || listing.expiresAt() > now)
                .isPresent());
  }

  List<String> listLiveRooms() {
    return listingsByRoom.entrySet().stream()
        .filter(entry -> entry.getValue().live())
        .map(Map.Entry::getKey)
        .toList();
  }

  Map<GameVersion, List<String>> listIdleMatches(Predicate<GameVersion> isSelected, int limit) {
    var roomsByVersion = new HashMap<GameVersion, List<String>>();
    listingsByRoom.forEach((roomId, listing) ->
        listing
            .unfinishedMatch()
            .filter(version -> !listing.live() && isSelected.test(version))
            .map(version -> roomsByVersion.computeIfAbsent(version, _ -> new ArrayList<>()))
            .filter(roomIds -> roomIds.size() < limit)
            .ifPresent(roomIds -> roomIds.add(roomId)));
    return roomsByVersion;
  }

  boolean isCodeAvailable(String roomId, SideWrite.Listing listing) {
    return findCodeHolder(listing.code(), listing.at()).map(roomId::equals).orElse(true);
  }

  void putListing(String roomId, SideWrite.Listing listing) {
    findCode(roomId).ifPresent(roomsByCode::remove);
    listingsByRoom.put(roomId, listing);
    roomsByCode.put(listing.code(), roomId);
  }
}
