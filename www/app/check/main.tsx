// Check my program: a test file goes out, the program's output comes in, and the review shows.
import "../../widget/index.ts";
import "./check.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mountPage } from "../shell/page.tsx";
import { About } from "./about.tsx";
import { InputStep } from "./input.tsx";
import { OutputStep } from "./output.tsx";
import { Results } from "./results.tsx";
import { useFile, useGrading } from "./state.ts";
import { t } from "./text/index.ts";

function CheckPage(): JSX.Element {
  const file = useFile();
  const grading = useGrading(file.boards);
  document.title = `${t().title} · Curling 2.0`;

  // On a phone, what a paste leads to may be off the screen. Typing is not scrolled away from.
  const isPasted = useRef(false);
  useEffect(() => {
    if (!isPasted.current || file.isBusy || grading.isBusy) return;
    isPasted.current = false;
    const result = document.querySelector("main :is(.problem, .verdict)");
    // A wrong board follows a bad verdict, and should come into view with it.
    result?.scrollIntoView({ block: result.matches(".bad") ? "start" : "nearest" });
  });
  const onPasted = (): void => {
    isPasted.current = true;
  };

  return (
    <main>
      <h1>{t().title}</h1>
      <p class="muted">{t().lead}</p>
      <div class="columns">
        <InputStep file={file} onPasted={onPasted} />
        <OutputStep grading={grading} boards={file.boards?.length} onPasted={onPasted} />
      </div>
      <Results file={file} grading={grading} />
      <About />
    </main>
  );
}

mountPage({ page: "check" }, CheckPage);
