package umpire.cli.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import umpire.engine.json.JsonNames;
import umpire.engine.json.RawJson;

/**
 * Jackson's data binding, set up for the JSON of docs/authors.md. It shares no code with the
 * engine's writer.
 */
final class ReferenceMapper {
  static final JsonMapper MAPPER =
      JsonMapper.builder()
          .annotationIntrospector(new TagIntrospector())
          .addModule(new SimpleModule().addSerializer(RawJson.class, new RawJsonSerializer()))
          .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
          .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          .disable(EnumFeature.WRITE_ENUMS_USING_TO_STRING)
          .withConfigOverride(
              Optional.class,
              optional ->
                  optional.setIncludeAsProperty(
                      JsonInclude.Value.construct(
                          JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS)))
          .build();

  private ReferenceMapper() {}

  private static final class TagIntrospector extends NopAnnotationIntrospector {
    @Override
    public JsonTypeInfo.Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated subject) {
      return subject instanceof AnnotatedClass type && JsonNames.isTagged(type.getRawType())
          ? JsonTypeInfo.Value.construct(
              JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, "type", null, false, true, null)
          : null;
    }

    @Override
    public String findTypeName(MapperConfig<?> config, AnnotatedClass type) {
      return JsonNames.getTypeTag(type.getRawType());
    }

    @Override
    public String[] findEnumValues(
        MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[] names) {
      return Stream.of(constants).map(JsonNames::getEnumName).toArray(String[]::new);
    }
  }

  private static final class RawJsonSerializer extends ValueSerializer<RawJson> {
    @Override
    public void serialize(RawJson value, JsonGenerator out, SerializationContext context) {
      out.writeRawValue(value.json());
    }
  }
}
