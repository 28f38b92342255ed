package umpire.engine.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import umpire.api.Migration;
import umpire.api.Secret;

class JsonMigratorTest {
  record Card(int rank, String suit) {}

  sealed interface Phase {}

  record Dealing(List<Optional<Card>> cards, long deadline) implements Phase {}

  record Waiting() implements Phase {}

  record State(SortedMap<Integer, Secret<Card>> hands, Phase phase) {}

  record OldCard(String text) {}

  private static final JsonCodec<State> CODEC = JsonCodec.of(State.class);

  private static String migrate(Migration migration, String json) {
    RawJson migrated =
        new JsonMigrator(migration.getChanges())
            .migrateJson(new RawJson(json.replace('\'', '"')), CODEC);
    return CODEC.write(CODEC.readStored("state", migrated)).json().replace('"', '\'');
  }

  private static String createState(String card, String deadlineField) {
    return "{'hands':{'0':{'value':%s,'knownBy':[0],'revealed':false}},'phase':{'type':'dealing','cards':[null,%s],%s}}"
        .formatted(card, card, deadlineField);
  }

  @Test
  void changesReachEveryOccurrenceOfTheirType() {
    Migration migration =
        Migration.from(1)
            .addField(Card.class, "suit", "spades")
            .removeField(Card.class, "faceUp")
            .renameField(Dealing.class, "until", "deadline");

    assertThat(migrate(migration, createState("{'rank':3,'faceUp':true}", "'until':5")))
        .isEqualTo(createState("{'rank':3,'suit':'spades'}", "'deadline':5"));
  }

  @Test
  void addedFieldKeepsAStoredValueAndMayBeASealedCase() {
    Migration migration = Migration.from(1).addField(State.class, "phase", new Waiting());
    String complete = createState("{'rank':3,'suit':'s'}", "'deadline':5");

    assertThat(migrate(migration, complete)).isEqualTo(complete);
    assertThat(migrate(migration, "{'hands':{}}"))
        .isEqualTo("{'hands':{},'phase':{'type':'waiting'}}");
  }

  @Test
  void conversionsApplyInOrder() {
    Migration migration =
        Migration.from(1)
            .convert(OldCard.class, Card.class, old -> new Card(old.text().length(), old.text()))
            .convert(Card.class, Card.class, card -> new Card(card.rank() * 10, card.suit()));

    assertThat(migrate(migration, createState("{'text':'ab'}", "'deadline':5")))
        .isEqualTo(createState("{'rank':20,'suit':'ab'}", "'deadline':5"));
  }

  @Test
  void errorNamesTheFieldAndNoKeyOrIndex() {
    assertThatThrownBy(() -> migrate(Migration.from(1), createState("{'rank':3}", "'deadline':5")))
        .hasMessage("state.hands[].value.suit is missing");
  }

  @Test
  void addedFieldMustFitItsRecord() {
    assertThatThrownBy(() -> migrate(Migration.from(1).addField(Card.class, "siut", "s"), "{}"))
        .hasMessage("a migration adds Card.siut, which is not a component");
    assertThatThrownBy(() -> migrate(Migration.from(1).addField(Card.class, "rank", "s"), "{}"))
        .hasMessage("a migration adds Card.rank with a value that is not of its type");
  }
}
