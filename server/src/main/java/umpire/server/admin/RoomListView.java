package umpire.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.RoomPart;
import umpire.engine.protocol.SeatPart;
import umpire.engine.room.RoomSummary;

/** Renders the admin page's searchable, paginated table of rooms and their players. */
final class RoomListView {
  private static final int PAGE_SIZE = 50;

  /** A world has hundreds of seats. Those that match the search are shown first. */
  private static final int MAX_SEATS_SHOWN = 12;

  private final String searchText;
  private final String normalizedSearchText;
  private final ActionFormsView actionForms;

  RoomListView(String searchText, ActionFormsView actionForms) {
    this.searchText = searchText;
    this.actionForms = actionForms;
    normalizedSearchText = normalizeText(searchText);
  }

  /** Renders one page of the matching {@code rooms}. Pages are numbered from 1. */
  Html renderRooms(List<RoomSummary> rooms, int requestedPageNumber) {
    List<RoomSummary> matchingRooms =
        rooms.stream()
            .filter(summary -> matchesRoom(summary.room()))
            .sorted(
                Comparator.comparingInt(RoomSummary::channelCount)
                    .reversed()
                    .thenComparing(summary -> summary.room().code()))
            .toList();
    int pageCount = Math.max(1, Math.ceilDiv(matchingRooms.size(), PAGE_SIZE));
    int pageNumber = Math.clamp(requestedPageNumber, 1, pageCount);
    return Html.format(
        """
        <section><h2>Rooms in memory</h2>
        <div class="toolbar"><form action="/" role="search">
        <input name="q" value="%s" aria-label="Search" placeholder="Name, code, game or id">
        <button>Search</button></form>
        <nav>%s found, the busiest first · page %s of %s %s %s</nav></div>
        <table><thead><tr><th>Code<th>Game<th>Status<th>Clients<th>Seats<th>Room</thead>
        <tbody>%s</tbody></table></section>
        """,
        searchText,
        Html.formatInteger(matchingRooms.size()),
        pageNumber,
        pageCount,
        pageNumber > 1 ? renderPageLink(pageNumber - 1, "Previous") : Html.EMPTY,
        pageNumber < pageCount ? renderPageLink(pageNumber + 1, "Next") : Html.EMPTY,
        Html.renderEach(
            matchingRooms.stream().skip((pageNumber - 1L) * PAGE_SIZE).limit(PAGE_SIZE).toList(),
            this::renderRow));
  }

  private boolean matchesRoom(RoomPart room) {
    return matchesText(room.id())
        || matchesText(room.game())
        || matchesText(formatStatus(room))
        || Ids.parseCode(searchText).filter(room.code()::equals).isPresent()
        || room.seats().stream().anyMatch(this::matchesSeat);
  }

  private boolean matchesSeat(SeatPart seat) {
    return matchesText(seat.name()) || seat.player().filter(this::matchesText).isPresent();
  }

  private boolean matchesText(String text) {
    return normalizedSearchText.isEmpty() || normalizeText(text).contains(normalizedSearchText);
  }

  private Html renderRow(RoomSummary summary) {
    RoomPart room = summary.room();
    List<SeatPart> shownSeats =
        room.seats().stream()
            .sorted(Comparator.comparing(seat -> !matchesSeat(seat)))
            .limit(MAX_SEATS_SHOWN)
            .toList();
    int hiddenSeatCount = room.seats().size() - shownSeats.size();
    return Html.format(
        "<tr><td><code>%s</code><td>%s<td>%s<td>%s<td>%s %s<td><a href=\"/chat?room=%s\">Chat</a>"
            + " %s</tr>",
        room.code(),
        room.game(),
        formatStatus(room),
        Html.formatInteger(summary.channelCount()),
        Html.renderEach(shownSeats, this::renderSeat),
        hiddenSeatCount > 0 ? "and " + hiddenSeatCount + " more" : "",
        room.id(),
        actionForms.renderConfirmation(Html.format("Close…"), room.id(), AdminAction.CLOSE_ROOM));
  }

  private Html renderSeat(SeatPart seat) {
    Html name =
        Html.format(
            "<bdi>%s</bdi>%s",
            seat.name(), seat.online() ? Html.EMPTY : Html.format(" <small>offline</small>"));

    return seat.player()
        .map(guestId ->
            actionForms.renderConfirmation(
                name, guestId, AdminAction.BAN_GUEST, AdminAction.BAN_AND_ERASE_GUEST))
        .orElseGet(() -> Html.format("<small>%s</small>", name));
  }

  private Html renderPageLink(int pageNumber, String label) {
    return Html.format(
        "<a href=\"/?q=%s&amp;page=%s\">%s</a>",
        URLEncoder.encode(searchText, UTF_8), pageNumber, label);
  }

  private static String formatStatus(RoomPart room) {
    return (room.suspended() ? "suspended" : normalizeText(room.status().name()))
        + (room.locked() ? ", locked" : "");
  }

  private static String normalizeText(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }
}
