package umpire.store.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteDataSource;
import umpire.store.Database;
import umpire.store.SqlStore;

class SchemaHistoryTest {
  private final SQLiteDataSource dataSource = new SQLiteDataSource();

  @BeforeEach
  void createStore(@TempDir Path directory) {
    new SqlStore(Database.inFolder(directory)).close();
    dataSource.setUrl("jdbc:sqlite:" + directory.resolve("umpire.db"));
  }

  @Test
  void schemaThatFlywayMigratedIsCurrent() {
    assertThat(SchemaHistory.isCurrent(dataSource))
        .as("a new migration must raise CURRENT_FORMAT")
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DROP TABLE flyway_schema_history",
        "DELETE FROM flyway_schema_history WHERE version <> '1'",
        "UPDATE flyway_schema_history SET checksum = 1 WHERE version = '1'",
        "UPDATE flyway_schema_history SET success = 0 WHERE version = '2'",
        """
        INSERT INTO flyway_schema_history
        (installed_rank, version, description, type, script, installed_by, execution_time, success)
        VALUES (99, '99', 'format 99', 'SQL', 'V99__format_99.sql', '', 0, 1)\
        """
      })
  void otherHistoryIsNotCurrent(String change) throws SQLException {
    try (Connection connection = dataSource.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(change);
    }

    assertThat(SchemaHistory.isCurrent(dataSource)).isFalse();
  }
}
