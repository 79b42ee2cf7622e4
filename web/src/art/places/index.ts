import type { FunctionComponent } from "preact";

export interface Place {
  title: string;
  /** An svg element of 16 by 9, with preserveAspectRatio="xMidYMid slice". */
  Drawing: FunctionComponent;
}

/** The built-in pictures, by what follows `art:` in their names. */
export const PLACES: Record<string, Place> = {};
