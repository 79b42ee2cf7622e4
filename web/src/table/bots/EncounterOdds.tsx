import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { countOf, leftOutNote } from "../../lib/words";
import { GradeTag } from "../../ui/GradeTag";
import type { Command, Estimate } from "../../wire.gen";
import { useTable } from "../context";

const DEBOUNCE_MS = 250;

/**
 * The panels that are on the page. The server cancels an estimate when it is asked for another, so only the newest
 * panel asks.
 */
const openPanels = signal<object[]>([]);

/** The party's chances against the opponents at the table plus `foes`. It shows nothing if there is nobody to fight. */
export function EncounterOdds({ foes }: { foes: Command[] }) {
  const { connection, room, view } = useTable();
  const [estimate, setEstimate] = useState<Estimate>();
  const [self] = useState({});
  useEffect(() => {
    openPanels.value = [...openPanels.value, self];
    return () => {
      openPanels.value = openPanels.value.filter((other) => other !== self);
    };
  }, []);
  const isNewest = openPanels.value.at(-1) === self;
  useEffect(() => {
    // In the middle of an action the last estimate is kept.
    if (view.answer || !isNewest) return;
    let current = true;
    const timer = setTimeout(async () => {
      const reply = await connection.ask({ type: "estimate", foes });
      if (current) setEstimate(reply.estimate);
    }, DEBOUNCE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(foes), isNewest, room.version]);
  return estimate ? <EstimateLines estimate={estimate} /> : null;
}

export function EstimateLines({ estimate }: { estimate: Estimate }) {
  const { win, down, death, rounds, grade, fights, leftOut } = estimate;
  return (
    <div
      class="estimate"
      title={`Estimated from ${fights.toLocaleString("en-GB")} simulated fights. No hand is looked at.`}
    >
      <p>
        <span class={`num ${win.tone === "good" ? "good" : "harm"}`}>{win.text}</span> the heroes win{" "}
        <span class="muted">(estimate)</span> <GradeTag grade={grade} />
      </p>
      <div class="meter" style={{ "--percent": `${win.chance * 100}%` }} />
      <p class="tiny">
        About {countOf(rounds, "round")} · {down.text} that a hero goes down
        {death && ` · ${death.text} that one dies`}
      </p>
      {leftOut && <p class="tiny muted">{leftOutNote(leftOut)}</p>}
    </div>
  );
}
