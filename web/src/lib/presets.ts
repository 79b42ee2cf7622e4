import type { Choice, Info, Option, Preset } from "../wire.gen";

/** The preset that the page starts tables on. */
export const RECOMMENDED = "tuned";

/** A game's presets as the page names them, the recommended one first. */
export function presetsOf({ presets }: Info): Preset[] {
  const recommended = presets.filter(({ id }) => id === RECOMMENDED);
  const others = presets.filter(({ id }) => id !== RECOMMENDED);
  return [...recommended.map((preset) => ({ ...preset, label: "Recommended" })), ...others];
}

/** A value for every option: the preset's, or else the one as written. */
export function valuesOf({ options }: Info, preset?: Preset): Record<string, string> {
  return Object.fromEntries(options.map(({ id, choices }) => [id, preset?.options?.[id] ?? choices[0]?.value ?? ""]));
}

export function sameValues({ options }: Info, a: Record<string, string>, b: Record<string, string>): boolean {
  return options.every(({ id }) => a[id] === b[id]);
}

/** The options whose values are not as written, each with its choice. */
export function differences({ options }: Info, values: Record<string, string>): { option: Option; choice: Choice }[] {
  return options.flatMap((option) =>
    option.choices
      .slice(1)
      .filter(({ value }) => value === values[option.id])
      .map((choice) => ({ option, choice })),
  );
}
