// Everything that Lazy.tsx loads on demand, as one chunk.
export { HomebrewPage } from "./HomebrewPage";
export { PacksDialog } from "./PacksDialog";
export { ProposeDialog, ReviewDialog } from "./Proposals";
