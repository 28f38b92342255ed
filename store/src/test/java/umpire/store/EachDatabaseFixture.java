package umpire.store;

import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the tests of a subclass on SQLite and on PostgreSQL. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
public abstract class EachDatabaseFixture extends StoreFixture {
  @Parameter private String productName;

  protected boolean isSqlite() {
    return productName.equals("SQLite");
  }

  @Override
  protected Database createDatabase() {
    return isSqlite() ? Database.inFolder(directory) : Database.postgres(Postgres.createDatabase());
  }
}
