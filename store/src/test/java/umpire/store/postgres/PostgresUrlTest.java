package umpire.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.ds.PGSimpleDataSource;

class PostgresUrlTest {
  @ParameterizedTest
  @CsvSource({
    "sslmode=require&channel_binding=require, channelBinding, require",
    "connect_timeout=9, connectTimeout, 9",
    "application_name=games, ApplicationName, games",
    "options=endpoint%3Dep-1, options, endpoint=ep-1",
    "sslrootcert=system, sslmode, verify-full",
    "target_session_attrs=any&keepalives_idle=30, targetServerType, primary"
  })
  void libpqParametersBecomeTheDrivers(String query, String property, String expectedValue)
      throws SQLException {
    var dataSource =
        (PGSimpleDataSource)
            PostgresUrl.parse("postgresql://ada:word@db/games?" + query).createDataSource(Map.of());

    assertThat(dataSource.getProperty(property)).isEqualTo(expectedValue);
  }
}
