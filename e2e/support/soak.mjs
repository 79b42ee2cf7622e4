/** A test's options, for one that `make soak` runs and `make test` has no time for. */
export const SOAK_ONLY = { skip: !process.env.DECKHAND_SOAK && "runs in make soak" };

/** For a feature that is the same in both games: `make test` tries it in Four Suits alone. */
export const soakUnlessFourSuits = (game) => (game === "Four Suits" ? {} : SOAK_ONLY);
