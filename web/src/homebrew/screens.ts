export { HomebrewPage } from "./HomebrewPage";
export { ProposeDialog, ReviewDialog } from "./Proposals";
export { PacksDialog } from "./TablePacks";
