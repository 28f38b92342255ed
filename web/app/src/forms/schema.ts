import { serverUrl } from "../site/hosting";

/** As much of JSON Schema as the server writes. */
export interface Schema {
  $ref?: string;
  type?: "string" | "boolean" | "integer" | "number" | "array" | "object" | "null";
  const?: string;
  enum?: string[];
  /** A value that may be left out, then `null`. */
  anyOf?: [Schema, Schema];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
}

export type Schemas = Record<string, Schema>;

/** Every game's types, under names such as `liars-dice.Move`. */
export async function loadSchemas(): Promise<Schemas> {
  const response = await fetch(new URL("api/openapi.json", serverUrl));
  return (await response.json()).components.schemas;
}

export function resolve(schema: Schema, all: Schemas): Schema {
  return schema.$ref ? resolve(all[schema.$ref.split("/").at(-1) as string] ?? {}, all) : schema;
}

/** The records of a sealed interface, by their tags. */
export function cases({ oneOf = [] }: Schema, all: Schemas): Map<string, Schema> {
  return new Map(
    oneOf.map((one) => resolve(one, all)).map((one) => [one.properties?.type?.const ?? "", one]),
  );
}

/** What a form starts with. The depth ends a type that holds itself. */
export function blank(given: Schema, all: Schemas, depth = 0): unknown {
  const schema = resolve(given, all);
  if (schema.anyOf || depth > 8) return null;
  if (schema.oneOf?.[0]) return blank(schema.oneOf[0], all, depth + 1);
  if (schema.properties) {
    const fields = Object.entries(schema.properties);
    return Object.fromEntries(fields.map(([name, field]) => [name, blank(field, all, depth + 1)]));
  }
  const empty = { string: "", boolean: false, integer: 0, number: 0, array: [], object: {}, null: null };
  return schema.const ?? schema.enum?.[0] ?? empty[schema.type ?? "null"];
}
