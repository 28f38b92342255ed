package umpire.engine.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Require;
import umpire.engine.protocol.Command;
import umpire.engine.schema.TypeSchema;

class JsonCodecTest {
  enum Colour {
    RED,
    DEEP_BLUE
  }

  sealed interface Order {
    record Paint(Colour colour, int coats) implements Order {
      public Paint {
        Require.between("coats", coats, 1, 3);
      }
    }

    record Aim(double angle, Optional<Double> power) implements Order {}

    record Tag(String text, boolean bold) implements Order {}

    record Pack(List<Long> items, SortedMap<Integer, String> labels) implements Order {}
  }

  private static final JsonCodec<Order> ORDERS = JsonCodec.of(Order.class);

  private static Order parse(String json) {
    return ORDERS.parse(json.replace('\'', '"').getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type':'paint','colour':'deep-blue','coats':2}",
        "{'type':'aim','angle':0.5}",
        "{'type':'pack','items':[1,2],'labels':{'2':'b','10':'a'}}"
      })
  void jsonRoundTripsUnchanged(String json) {
    assertThat(ORDERS.write(parse(json)).json()).isEqualTo(json.replace('\'', '"'));
  }

  @Test
  void acceptsAnyFieldOrderNullsAByteOrderMarkAndAnIntegerForADouble() {
    assertThat(parse("\ufeff {'power':null,'angle':1,'type':'aim'}\r\n"))
        .isEqualTo(new Order.Aim(1, Optional.empty()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                               | the message must be one JSON object
          null                                             | the message must not be null
          [1]                                              | the message must be one JSON object
          {'angle':1,'type':'aim','angle':2}               | angle is repeated
          {'type':'aim','angle':1,'type':'tag'}            | type is repeated
          {'type':'aim','angle':1} x                       | the message is not valid JSON
          {'type':'aim','angle':1} {}                      | the message must be one JSON object
          {'type'                                          | the message is not valid JSON
          {}                                               | type must be one of: paint, aim, tag, pack
          {'type':'fly'}                                   | type must be one of: paint, aim, tag, pack
          {'type':'paint','coats':1}                       | colour is missing
          {'type':'paint','colour':'red'}                  | coats is missing
          {'type':'paint','colour':'RED','coats':1}        | colour must be one of: red, deep-blue
          {'type':'paint','colour':0,'coats':1}            | colour must be one of: red, deep-blue
          {'type':'paint','colour':'red','coats':'1'}      | coats must be a whole number
          {'type':'paint','colour':'red','coats':1.5}      | coats must be a whole number
          {'type':'paint','colour':'red','coats':4}        | coats must be from 1 to 3, not 4
          {'type':'paint','colour':'red','coats':4294967297} | coats is out of range
          {'type':'aim','angle':1,'spin':1}                | spin is not a known field
          {'type':'aim','angle':'NaN'}                     | angle must be a number
          {'type':'aim','angle':1,'power':'Infinity'}      | power must be a number
          {'type':'aim','angle':1e999}                     | angle must be a number
          {'type':'tag','text':1,'bold':true}              | text must be a string
          {'type':'tag','text':'a','bold':1}               | bold must be true or false
          {'type':'pack','items':1,'labels':{}}            | items must be an array
          {'type':'pack','items':[1,null],'labels':{}}     | items[1] is missing
          {'type':'pack','items':[],'labels':{'x':'a'}}    | labels must be a whole number
          """)
  void anErrorNamesItsField(String json, String message) {
    assertThatThrownBy(() -> parse(json))
        .isInstanceOf(InvalidJsonException.class)
        .hasMessage(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"NaN\"", "-1e999"})
  void nestedMovesAndOptionsRejectNonFiniteNumbers(String angle) {
    var raw = new RawJson("{\"type\":\"aim\",\"angle\":" + angle + "}");

    assertThatThrownBy(() -> ORDERS.parse("move", raw)).hasMessage("move.angle must be a number");
    assertThatThrownBy(() -> ORDERS.parse("options", raw, new Order.Aim(0, Optional.empty())))
        .hasMessage("options.angle must be a number");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void rawJsonIsCompactAndKeepsItsNumbers(String charset) {
    JsonCodec<Command> commands = JsonCodec.of(Command.class);
    String compact = "{'a':[1.0E300,0.10],'b':'é'}";
    for (String move : List.of(compact, "{ 'a':[1.0E300,\n0.10],'b':'\\u00e9'}", "[{}]", "7")) {
      for (String format :
          List.of(
              "{'type':'join','id':'a','move':%s}", "\ufeff{'move':%s,'id':'a','type':'join'}")) {
        byte[] message =
            format.formatted(move).replace('\'', '"').getBytes(Charset.forName(charset));

        assertThat(((Command.Join) commands.parse(message)).move().orElseThrow().json())
            .isEqualTo((move.startsWith("{") ? compact : move).replace('\'', '"'));
      }
    }
  }

  @Test
  void rawJsonThatIsNotUtf8IsRefused() {
    byte[] message = "{\"type\":\"join\",\"id\":\"a\",\"move\":[\"?\"]}".getBytes(UTF_8);
    message[message.length - 4] = (byte) 0xff;

    assertThatThrownBy(() -> JsonCodec.of(Command.class).parse(message))
        .hasMessage("the message is not valid JSON");
  }

  @Test
  void aStoredValuesErrorNamesNoIndexKeyOrValue() {
    Function<String, Order> read =
        json -> ORDERS.readStored("state", new RawJson(json.replace('\'', '"')));

    assertThatThrownBy(() -> read.apply("{'type':'pack','items':[1,'x'],'labels':{}}"))
        .hasMessage("state.items[] must be a whole number");
    assertThatThrownBy(() -> read.apply("{'type':'pack','items':[],'labels':{'7':1}}"))
        .hasMessage("state.labels[] must be a string");
    assertThatThrownBy(() -> read.apply("{'type':'paint','colour':'red','coats':4}"))
        .hasMessage("state is rejected by its constructor");
    assertThat(read.apply("{'type':'aim','angle':'NaN'}"))
        .isEqualTo(new Order.Aim(Double.NaN, Optional.empty()));
  }

  @Test
  void aMessageMayNest32Deep() {
    IntFunction<byte[]> nested =
        depth ->
            ("{\"type\":\"join\",\"id\":\"a\",\"move\":"
                    + "[".repeat(depth - 1)
                    + "]".repeat(depth - 1)
                    + "}")
                .getBytes(UTF_8);
    JsonCodec<Command> commands = JsonCodec.of(Command.class);

    assertThat(commands.parse(nested.apply(32)).id()).isEqualTo("a");
    assertThatThrownBy(() -> commands.parse(nested.apply(33)))
        .hasMessageContaining("nests over 32 levels");
  }

  record Loose(Set<String> names) {}

  record Keyed(SortedMap<Loose, String> names) {}

  @Test
  void anUnsupportedTypeIsRejectedWithItsPath() {
    assertThatThrownBy(() -> TypeSchema.of(JsonCodec.of(Loose.class)))
        .hasMessageStartingWith("Loose.names is a Set");
    assertThatThrownBy(() -> TypeSchema.of(JsonCodec.of(Keyed.class)))
        .hasMessageStartingWith("Keyed.names must be sorted by");
  }

  @Test
  void aSecretsToStringAndHashCodeRevealNothing() {
    var one = new SecretValue<>("rock", List.of(0), false);
    var other = new SecretValue<>("paper", List.of(0), false);

    assertThat(one).isNotEqualTo(other).hasToString(other.toString()).hasSameHashCodeAs(other);
  }

  @Test
  void aProfileOfAnotherShapeIsAnError() {
    var carried =
        new Carried(new TreeMap<>(), Optional.of(new RawJson("{\"type\":\"aim\",\"angle\":1}")));

    assertThat(carried.profile(Order.class)).isPresent();
    assertThatThrownBy(() -> carried.profile(Order.Tag.class))
        .hasMessage("profile.type must be one of: tag");
  }
}
