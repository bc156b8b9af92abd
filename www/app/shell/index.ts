export { following, language, liveText, withLanguage } from "./language.ts";
export { mountPage as mountShell } from "./page.tsx";
export { isDark } from "./theme.ts";
