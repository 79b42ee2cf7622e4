/**
 * How many duels and fights a run plays. The small run is quick enough to start by itself, and the large one is asked
 * for.
 */
export const DUELS = { small: 400, large: 10_000 };
export const FIGHTS = { small: 1_000, large: 50_000 };
