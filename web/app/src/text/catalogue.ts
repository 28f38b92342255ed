import { type Language, language } from "./language";

type Values = Record<string, string | number>;
type Singular<Key> = Key extends `${infer Stem}_${"one" | "other"}` ? Stem : Key;

export interface Catalogue<Key = never> {
  /** The text in the current language. `{{name}}` takes a value, and `count` picks `_one` or `_other`. */
  (key: Key, values?: Values): string;
  /** The same for a key that comes from the server, which the catalogue may lack. */
  find(key: string, values?: Values): string | undefined;
}

/**
 * Binds one set of texts in every language. An unknown key, or a language that lacks one of the
 * English keys, does not compile. Values go in as they are, in one pass, so a name is never a template.
 */
export function catalogue<Texts extends Record<string, string>>(
  texts: { en: Texts } & Record<Language, Record<keyof Texts, string>>,
): Catalogue<Singular<keyof Texts & string>> {
  const find = (key: string, values: Values = {}) => {
    const current: Record<string, string> = texts[language.value];
    const plural = () => new Intl.PluralRules(language.value).select(Number(values.count));
    const text = current[key] ?? current[`${key}_${plural()}`] ?? current[`${key}_other`];
    return text?.replace(/{{(\w+)}}/g, (_, name: string) => String(values[name]));
  };
  return Object.assign((key: string, values?: Values) => find(key, values) ?? key, { find });
}

/** "Ada, Bo and Cy", in the current language. */
export function listOf(names: string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}
