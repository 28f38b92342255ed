import { saved } from "../site/store";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", tr: "Türkçe", es: "Español" };

export type Language = keyof typeof LANGUAGES;

const preferred = navigator.languages
  .map((tag) => tag.split("-")[0] ?? tag)
  .find((code): code is Language => code in LANGUAGES);

export const language = saved<Language>("language", preferred ?? "en");

const applyLanguage = () => document.documentElement.setAttribute("lang", language.value);
language.watch(applyLanguage);
applyLanguage();
