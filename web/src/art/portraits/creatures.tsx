import { BONE, INK } from "../shapes";
import { Eyes, Mirrored, Portrait, type Portraits, Shoulders } from "./parts";

export const CREATURES = {
  beast: () => (
    <Portrait ground="#a8562f">
      <Shoulders fill="#3d2c52" />
      <Mirrored>
        <path fill={BONE} d="M21 22Q6 20 9 3q4 10 17 11z" />
        <path fill="#4f3a6b" d="M18 26L6 27l9 8z" />
      </Mirrored>
      <path fill="#654b88" d="M32 12q15 0 17 16l4 12-5-1 1 9-5-2q-4 10-12 10t-12-10l-5 2 1-9-5 1 4-12q2-16 17-16z" />
      <Mirrored>
        <path fill="#ffe05e" d="M19 26l10 4q-8 6-10-4z" />
      </Mirrored>
      <Eyes y={30} gap={7.5} />
      <path fill={INK} d="M28 35h8l-4 4z" />
      <path fill={INK} d="M21 42h22q-2 10-11 10t-11-10z" />
      <Mirrored>
        <path fill={BONE} d="M23 42h5l-2.5 6z" />
      </Mirrored>
    </Portrait>
  ),
} satisfies Portraits;
