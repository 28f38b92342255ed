package umpire.store.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static umpire.store.TestWrites.createLiveListing;
import static umpire.store.TestWrites.createResultWrite;
import static umpire.store.TestWrites.createWrite;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.http.Career;
import umpire.engine.protocol.http.Leaderboard;
import umpire.engine.protocol.http.PastMatch;
import umpire.engine.protocol.http.PastMatches;
import umpire.store.EachDatabaseFixture;
import umpire.store.SqlStore;
import umpire.store.jdbc.SqlSession;

class RatingRepositoryTest extends EachDatabaseFixture {
  private static final long DAY_MS = Duration.ofDays(1).toMillis();

  @BeforeEach
  void addGuests() {
    for (String id : List.of("ada", "bo", "cy", "di")) {
      store.guests().addGuest(new Guest(id, id.toUpperCase(Locale.ROOT)), "token-" + id, 0).join();
    }
  }

  @Test
  void ratingsFollowEloFrom1500WithK32() {
    commit(createResultWrite("ada", "bo", 1, true, 0), createResultWrite("bo", "ada", 2, true, 1));
    commit(createResultWrite("ada", "bo", 3, true));

    // The higher-rated player's expected score is 0.546 at 32 points apart, and 0.588 at 62.
    assertThat(getStanding("ada"))
        .isEqualTo(
            new Career.Standing(
                "game", 2, 0, 1, 3, 1528, List.of(1500, 1516, 1531, 1528), List.of(1L, 2L, 3L), 5));
    assertThat(store.ratings().getRating("ada", "game").join()).isEqualTo(1528);
    assertThat(store.ratings().getLeaderboard("game").join().players())
        .containsExactly(
            new Leaderboard.Leader("ada", "ADA", 1528, 3, true),
            new Leaderboard.Leader("bo", "BO", 1472, 3, true));
    assertThat(listAllMatches("bo"))
        .map(match -> match.change().orElseThrow())
        .containsExactly(3, -15, -16);

    store.bans().setBanned("ada", true).join();
    assertThat(store.ratings().getLeaderboard("game").join().players())
        .map(Leaderboard.Leader::id)
        .containsExactly("bo");
  }

  @Test
  void unratedResultIsCountedButChangesNoRating() {
    commit(createResultWrite("ada", "bo", 1, false, 1));

    assertThat(getStanding("ada"))
        .isEqualTo(new Career.Standing("game", 0, 1, 0, 0, 1500, List.of(1500), List.of(), 5));
    assertThat(listAllMatches("bo").getFirst().rating()).isEmpty();
    assertThat(store.ratings().getLeaderboard("game").join().players()).isEmpty();
  }

  @Test
  void fourthResultOfAPairWithinADayIsUnrated() {
    for (long endedAt : List.of(0L, 1L, 2L, DAY_MS - 1, DAY_MS)) {
      commit(
          endedAt == 1
              ? createResultWrite("bo", "ada", endedAt, true, 0)
              : createResultWrite("ada", "bo", endedAt, true, 0));
    }
    commit(createResultWrite("ada", "cy", DAY_MS + 1, true, 0));

    assertThat(listAllMatches("ada").reversed())
        .map(match -> match.rating().isPresent())
        .containsExactly(true, true, true, false, true, true);
  }

  @Test
  void rejectedWriteChangesNoRatingOrTotal() {
    RoomWrite valid = createResultWrite("ada", "bo", 1, true, 0);
    RoomWrite other = createResultWrite("ada", "cy", 2, true, 0);
    var duplicatedResult = Lists.plus(other.sideWrites(), other.sideWrites().getLast());
    var invalid = new RoomWrite(other.room(), 0, 1, other.entries(), duplicatedResult);

    assertThat(commit(valid, invalid)).containsExactly(invalid.room());
    assertThat(commit(valid)).containsExactly(valid.room());

    assertThat(getStanding("ada").chart()).containsExactly(1500, 1516);
    assertThat(getStanding("ada").wins()).isEqualTo(1);
    assertThat(listAllMatches("cy")).isEmpty();
  }

  @Test
  void pagesOmitNoMatchAndTheChartIsBounded() {
    commit(
        IntStream.range(0, 120)
            .mapToObj(i -> createResultWrite("ada", "bo", i / 2 * DAY_MS, true, i % 2))
            .toArray(RoomWrite[]::new));

    assertThat(listAllMatches("ada")).map(PastMatch::id).hasSize(120).doesNotHaveDuplicates();
    assertThat(listAllMatches("ada").reversed()).map(PastMatch::ended).isSorted();
    assertThat(getStanding("ada").chart()).hasSize(101).endsWith(getStanding("ada").rating());
  }

  @Test
  void playerIsProvisionalUntilFiveOpponentsHavePlayedSomeoneElse() {
    for (int i = 0; i < 20; i++) {
      commit(createResultWrite("bo", "fresh" + i, i, true, 0));
    }
    for (int i = 0; i < 5; i++) {
      commit(
          createResultWrite("ada", "regular" + i, i, true, 1),
          createResultWrite("regular" + i, "ada", i, true, 0));
    }
    commit(createResultWrite("regular4", "cy", 10, false, 0));
    for (int i = 0; i < 4; i++) {
      commit(createResultWrite("regular" + i, "cy", 10, true, 0));
    }
    assertThat(getStanding("ada").opponentsNeeded()).isEqualTo(1);
    assertThat(store.ratings().getLeaderboard("game").join().players())
        .extracting(Leaderboard.Leader::id, Leaderboard.Leader::provisional)
        .containsExactly(tuple("bo", true), tuple("cy", true), tuple("ada", true));

    commit(createResultWrite("regular4", "regular3", 11, true, 0));

    assertThat(getStanding("ada").opponentsNeeded()).isZero();
    assertThat(getStanding("bo").opponentsNeeded()).isEqualTo(5);
    assertThat(store.ratings().getLeaderboard("game").join().players())
        .extracting(Leaderboard.Leader::id, Leaderboard.Leader::provisional)
        .containsExactly(tuple("ada", false), tuple("bo", true), tuple("cy", true));
  }

  @Test
  void matchThatWasNotPlayedOutIsNoDraw() {
    commitResultsWithNoWinner();

    assertThat(listAllMatches("ada")).hasSize(6);
    assertThat(getStanding("ada").draws()).isEqualTo(1);
  }

  @Test
  void migrationFromFormat1ComputesTheSameCountsAsTheWriter() {
    var random = new Random(1);
    for (int i = 0; i < 80; i++) {
      int first = random.nextInt(30);
      int second = (first + 1 + random.nextInt(1 + first / 2)) % 30;
      Integer[] winners = i % 5 == 0 ? new Integer[0] : new Integer[] {i % 2};
      commit(createResultWrite("p" + first, "p" + second, i * DAY_MS, i % 4 != 0, winners));
    }
    commit(createResultWrite("p0", "di", 0, true, 0));
    commitResultsWithNoWinner();
    List<String> expectedRows = listStandingRows();
    assertThat(queryLong("SELECT count(*) FROM standing WHERE qualifying_opponents >= 5"))
        .isPositive();

    store.close();
    List.of(
            "DROP INDEX leaders",
            "CREATE INDEX leaders ON standing (game, rating DESC, player) WHERE rated > 0",
            "ALTER TABLE standing DROP COLUMN draws",
            "ALTER TABLE standing DROP COLUMN opponents",
            "ALTER TABLE standing DROP COLUMN qualifying_opponents",
            "DROP INDEX waiting_room",
            "ALTER TABLE room DROP COLUMN game",
            "ALTER TABLE room DROP COLUMN game_version",
            "ALTER TABLE room DROP COLUMN blocking_code",
            "ALTER TABLE estate DROP COLUMN profile_version",
            "DROP TABLE running_code",
            "DROP TABLE nonce",
            "DROP INDEX chat_age",
            "ALTER TABLE chat DROP COLUMN sent",
            "DELETE FROM flyway_schema_history WHERE version = '2'")
        .forEach(this::executeSql);
    store = new SqlStore(database);

    assertThat(listStandingRows()).isEqualTo(expectedRows);
  }

  @Test
  void everyQueryUsesAnIndexAndSortsNothing() {
    assertThat(explainQuery(ResultTable.PAGE_QUERY, "ada", 9L, "m", 21))
        .containsAnyOf("played_pkey", "autoindex_played");
    assertThat(explainQuery(ResultTable.BY_MATCH_QUERY, "ada", "m", "m"))
        .containsAnyOf("played_pkey", "autoindex_played");
    assertThat(explainQuery(StandingTable.BY_PLAYER_QUERY, "ada"))
        .containsAnyOf("standing_pkey", "autoindex_standing");
    assertThat(explainQuery(StandingTable.LEADERBOARD_QUERY, "game", 100)).contains("leaders");
    assertThat(explainQuery(ResultTable.RATING_HISTORY_QUERY, "ada", "game", 0L, 100L))
        .contains("chart");
    assertThat(explainQuery(ResultTable.RATED_COUNT_QUERY, "ada", "bo", "game", 0L))
        .contains("rivalry");
    assertThat(explainQuery(ResultTable.RATED_PAIR_QUERY, "ada", "bo", "game")).contains("rivalry");
    assertThat(explainQuery(ResultTable.FIRST_OPPONENT_QUERY, "ada", "game")).contains("chart");
  }

  /** Commits one draw between ada and bo, and five matches that were not played out. */
  private void commitResultsWithNoWinner() {
    var sides =
        List.of(
            new MatchResult.Side(0, Optional.of("ada"), List.of()),
            new MatchResult.Side(1, Optional.of("bo"), List.of()));
    for (String reason :
        List.of("rounds", "withdrawn", "absence", "abandoned", "rules-error", "rules-changed")) {
      var result = new MatchResult(new Outcome(List.of(), reason), Optional.empty(), sides);
      var playerResult = new SideWrite.PlayerResult(reason, "game", 0, false, result);
      commit(createWrite(reason, 0, 1, createLiveListing(reason), playerResult));
    }
  }

  private List<String> listStandingRows() {
    try (var session = new SqlSession(getDriver()::openToolConnection)) {
      return session.listRows(
          """
          SELECT player || ' ' || draws || ' ' || opponents || ' ' || qualifying_opponents
          FROM standing ORDER BY player\
          """,
          row -> row.getString(1));
    }
  }

  private Career.Standing getStanding(String player) {
    return store.ratings().getCareer(player).join().games().getFirst();
  }

  private List<PastMatch> listAllMatches(String player) {
    var matches = new ArrayList<PastMatch>();
    for (var cursor = Optional.of(RatingRepository.Cursor.NEWEST); cursor.isPresent(); ) {
      PastMatches page = store.ratings().listMatches(player, cursor.get(), 3).join();
      matches.addAll(page.matches());
      cursor = page.next().flatMap(RatingRepository.Cursor::parse);
    }
    return matches;
  }

  /** Returns the plan of {@code query}, and asserts that it has no table scan and no sort. */
  private String explainQuery(String query, Object... parameters) {
    try (var session = new SqlSession(getDriver()::openToolConnection)) {
      if (!isSqlite()) {
        // PostgreSQL prefers to scan tables this small.
        session.update(
            "SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off");
      }
      String explain = isSqlite() ? "EXPLAIN QUERY PLAN " : "EXPLAIN ";
      String plan =
          session
              .listRows(explain + query, row -> row.getString(isSqlite() ? 4 : 1), parameters)
              .toString();
      assertThat(plan).doesNotContain("SCAN", "TEMP B-TREE", "Seq Scan", "Sort");
      return plan;
    }
  }
}
