// Wraps the global fetch and WebSocket, and validates what the server sends against 0.1.0's OpenAPI document.
import openapi from "../../releases/0.1.0/client/openapi.json" with { type: "json" };

/** One message for each value that does not match its released schema. */
export const violations = [];
/** The `type` of each message that the client sent on a WebSocket. */
export const sentTypes = new Set();
/** Dispatches an event named after the `type` of each WebSocket message, and `poll` when a long poll starts. */
export const traffic = new EventTarget();

/** `Schema.field` of each received object's schema, mapped to whether the field ever had a value. */
const fieldCoverage = new Map();

const TYPE_CHECKS = {
  array: Array.isArray,
  boolean: (value) => typeof value === "boolean",
  integer: Number.isInteger,
  null: (value) => value === null,
  number: Number.isFinite,
  object: (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  string: (value) => typeof value === "string",
};

export function listFieldsNeverReceived() {
  return [...fieldCoverage].filter(([, received]) => !received).map(([field]) => field);
}

function resolveSchema(schema) {
  return schema.$ref ? openapi.components.schemas[schema.$ref.split("/").at(-1)] : schema;
}

/** Returns the violations of `schema` by `value`. Unknown fields are valid, because the client ignores them. */
function validateValue(value, schema, path) {
  const { type, anyOf, oneOf, items, properties = {}, required = [], ...rest } = resolveSchema(schema);
  const mismatch = [`${path} does not match its schema: ${JSON.stringify(value)}`];
  if (anyOf) return value === null ? [] : validateValue(value, anyOf[0], path);
  if (oneOf) {
    const variant = oneOf.find((each) => resolveSchema(each).properties.type.const === value?.type);
    return variant ? validateValue(value, variant, path) : mismatch;
  }
  if (type && !TYPE_CHECKS[type](value)) return mismatch;
  if (rest.enum && !rest.enum.includes(value)) return mismatch;
  if (rest.const && rest.const !== value) return mismatch;
  if (items) return value.flatMap((item, index) => validateValue(item, items, `${path}[${index}]`));
  return Object.entries(properties).flatMap(([name, property]) => {
    const field = `${schema.$ref?.split("/").at(-1) ?? path}.${name}`;
    fieldCoverage.set(field, fieldCoverage.get(field) || value[name] != null);
    if (name in value) return validateValue(value[name], property, `${path}.${name}`);
    return required.includes(name) ? [`${path}.${name} is missing`] : [];
  });
}

function findResponseSchema(url, method, status) {
  if (status >= 400) return { $ref: "#/components/schemas/Problem" };
  const [, operations] = Object.entries(openapi.paths).find(([template]) =>
    new RegExp(`^${template.replaceAll(/\{\w+}/g, "[^/]+")}$`).test(url.pathname),
  );
  return operations[method.toLowerCase()].responses[status]?.content["application/json"].schema;
}

const nativeFetch = globalThis.fetch;
globalThis.fetch = async (url, options = {}) => {
  if (url.searchParams.has("wait")) traffic.dispatchEvent(new Event("poll"));
  const response = await nativeFetch(url, options);
  if (response.status === 204 || response.status === 304) return response;
  const { method = "GET" } = options;
  const request = `${method} ${url.pathname}`;
  const schema = findResponseSchema(url, method, response.status);
  if (schema) violations.push(...validateValue(await response.clone().json(), schema, request));
  else violations.push(`${request} returned the unexpected status ${response.status}`);
  return response;
};

globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      // The client ignores a message of an unknown type.
      if (!["frame", "error", "signal", "pong"].includes(message.type)) return;
      violations.push(...validateValue(message, { $ref: "#/components/schemas/Message" }, message.type));
      traffic.dispatchEvent(new Event(message.type));
    });
  }

  send(text) {
    sentTypes.add(JSON.parse(text).type);
    super.send(text);
  }
};
