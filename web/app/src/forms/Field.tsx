import "./field.css";
import { useState } from "preact/hooks";
import { blank, cases, resolve, type Schema, type Schemas } from "./schema";

interface FieldProps<T = unknown> {
  label: string;
  schema: Schema;
  all: Schemas;
  value: T;
  onChange(value: unknown): void;
}

type Fields = Record<string, unknown>;

/** Edits a value of any type that a game may use. */
export function Field(given: FieldProps) {
  const schema = resolve(given.schema, given.all);
  const props = { ...given, schema };
  if (schema.anyOf) return <Maybe {...props} schema={schema.anyOf[0]} />;
  if (schema.oneOf) return <Union {...(props as FieldProps<Fields | null>)} />;
  if (schema.properties) return <Struct {...(props as FieldProps<Fields | null>)} />;
  if (schema.items) return <Items {...(props as FieldProps<unknown[]>)} schema={schema.items} />;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Control is one
    <label class="form-line">
      <span>{props.label}</span>
      <Control {...props} />
    </label>
  );
}

function Control({ schema, value, onChange }: FieldProps) {
  if (schema.enum) {
    return (
      <select value={String(value)} onChange={(event) => onChange(event.currentTarget.value)}>
        {schema.enum.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    );
  }
  if (schema.type === "boolean") {
    return <input type="checkbox" checked={value === true} onChange={() => onChange(!value)} />;
  }
  return <Typed schema={schema} value={value} onChange={onChange} />;
}

/** Reports a value only once it is typed in full. What has no control of its own is typed as JSON. */
function Typed({ schema, value, onChange }: Pick<FieldProps, "schema" | "value" | "onChange">) {
  const [draft, setDraft] = useState<string>();
  const numeric = schema.type === "integer" || schema.type === "number";
  const text = schema.type === "string";
  // Text that is no JSON goes as it is, and the server says what is wrong with it.
  const read = (typed: string): unknown => {
    try {
      return numeric && typed ? Number(typed) : text ? typed : JSON.parse(typed);
    } catch {
      return typed;
    }
  };
  const input = {
    value: draft ?? (typeof value === "string" ? value : JSON.stringify(value)),
    onInput: (event: { currentTarget: HTMLInputElement }) => setDraft(event.currentTarget.value),
    onChange(event: { currentTarget: HTMLInputElement }) {
      setDraft(undefined);
      onChange(read(event.currentTarget.value));
    },
  };
  return numeric ? <input type="number" step="any" {...input} /> : <input type="text" {...input} />;
}

function Maybe(props: FieldProps) {
  const { label, schema, all, value, onChange } = props;
  const given = value != null;
  return (
    <>
      <label class="form-line">
        <span>{label}?</span>
        <input type="checkbox" checked={given} onChange={() => onChange(given ? null : blank(schema, all))} />
      </label>
      {given && <Field {...props} />}
    </>
  );
}

function Union(props: FieldProps<Fields | null>) {
  const { label, schema, all, value, onChange } = props;
  const known = cases(schema, all);
  const record = (tag: unknown) => known.get(String(tag)) ?? {};
  return (
    <>
      <Field
        label={label}
        schema={{ enum: [...known.keys()] }}
        all={all}
        value={value?.type}
        onChange={(tag) => onChange(blank(record(tag), all))}
      />
      <Struct {...props} schema={record(value?.type)} />
    </>
  );
}

function Struct({ label, schema, all, value, onChange }: FieldProps<Fields | null>) {
  const fields = Object.entries(schema.properties ?? {}).filter(([, field]) => !field.const);
  if (fields.length === 0) return null;
  return (
    <fieldset class="form-group">
      <legend>{schema.properties?.type?.const ?? label}</legend>
      {fields.map(([name, field]) => (
        <Field
          key={name}
          label={name}
          schema={field}
          all={all}
          value={value?.[name]}
          onChange={(next) => onChange({ ...value, [name]: next })}
        />
      ))}
    </fieldset>
  );
}

function Items({ label, schema, all, value, onChange }: FieldProps<unknown[]>) {
  return (
    <fieldset class="form-group">
      <legend>{label}</legend>
      <div class="row">
        <button
          type="button"
          aria-label={`${label} +`}
          onClick={() => onChange([...value, blank(schema, all)])}
        >
          +
        </button>
        <button
          type="button"
          aria-label={`${label} −`}
          disabled={value.length === 0}
          onClick={() => onChange(value.slice(0, -1))}
        >
          −
        </button>
      </div>
      {value.map((item, i) => (
        <Field
          key={i}
          label={`${label} ${i}`}
          schema={schema}
          all={all}
          value={item}
          onChange={(next) => onChange(value.with(i, next))}
        />
      ))}
    </fieldset>
  );
}
