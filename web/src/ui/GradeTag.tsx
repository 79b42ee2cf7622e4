const GRADES: Record<string, { label: string; tone: string }> = {
  easy: { label: "Easy", tone: "good" },
  fair: { label: "Fair", tone: "gold" },
  deadly: { label: "Deadly", tone: "harm" },
};

/** How hard a fight is. */
export function GradeTag({ grade }: { grade: string }) {
  const shown = GRADES[grade];
  return shown ? <span class={`tag tag--${shown.tone}`}>{shown.label}</span> : null;
}
