import { saved } from "./store";

export const THEMES = ["auto", "light", "dark"] as const;

export const theme = saved<(typeof THEMES)[number]>("theme", "auto");
export const soundOn = saved("sound", true);

const applyTheme = () => document.documentElement.setAttribute("data-theme", theme.value);
theme.watch(applyTheme);
applyTheme();
