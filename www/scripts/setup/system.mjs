// The system's programs that tests and benchmarks need.

import { join } from "node:path";
import { Failure, run, which } from "../lib/run.mjs";

const onWindows = (path) =>
  ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], path));

/** For each tool: where it may be, the variable that overrides that, and what installs it. */
const TOOLS = {
  chromium: {
    variable: "CHROME_PATH",
    places: [
      "google-chrome",
      "google-chrome-stable",
      "chromium",
      "chromium-browser",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      ...onWindows("Google/Chrome/Application/chrome.exe"),
    ],
    apt: "chromium",
    darwin: "brew install --cask google-chrome",
    win32: "winget install Google.Chrome",
  },
  firefox: {
    variable: "FIREFOX_PATH",
    places: [
      "firefox",
      "firefox-esr",
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      ...onWindows("Mozilla Firefox/firefox.exe"),
    ],
    apt: "firefox-esr",
    darwin: "brew install --cask firefox",
    win32: "winget install Mozilla.Firefox",
  },
  "g++": {
    places: ["g++"],
    apt: "g++",
    darwin: "xcode-select --install",
    win32: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
  },
  git: {
    places: ["git"],
    apt: "git",
    darwin: "xcode-select --install",
    win32: "winget install Git.Git",
  },
  pdftoppm: { places: ["pdftoppm"], apt: "poppler-utils", darwin: "brew install poppler" },
  ps: { places: ["ps"], apt: "procps" },
  "rsvg-convert": { places: ["rsvg-convert"], apt: "librsvg2-bin", darwin: "brew install librsvg" },
  python3: {
    places: ["python3"],
    apt: "python3",
    darwin: "brew install python",
    win32: "winget install Python.PythonInstallManager",
  },
  webkit: { places: ["WebKitWebDriver"], apt: "webkit2gtk-driver" },
  xvfb: { places: ["Xvfb"], apt: "xvfb" },
};

function find(name) {
  const { variable, places } = TOOLS[name];
  const chosen = variable && process.env[variable];
  if (chosen && !which(chosen)) throw new Failure(`${variable} names no program: ${chosen}`);
  return (chosen ? [chosen] : places).map(which).find(Boolean);
}

/**
 * The paths of the named tools, as in `const [chromium] = needTools("chromium")`.
 * Run as root, it installs missing ones with apt; otherwise it throws, giving the command to run.
 */
export function needTools(...names) {
  const missing = names.filter((name) => !find(name));
  if (missing.length === 0) return names.map(find);

  const packages = missing.map((name) => TOOLS[name].apt);
  if (process.getuid?.() === 0 && which("apt-get")) {
    console.error(`Installing ${packages.join(", ")} with apt`);
    const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
    run("apt-get", ["update", "-qq"], options);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], options);
    if (missing.every(find)) return names.map(find);
  }
  const commands = new Set(missing.map((name) => TOOLS[name][process.platform]).filter(Boolean));
  const advice = [...commands].join("\n  ") || `sudo apt-get install ${packages.join(" ")}`;
  throw new Failure(`Not found: ${missing.join(", ")}. Run:\n\n  ${advice}`);
}
