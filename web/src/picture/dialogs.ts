export { CropDialog } from "./CropDialog";
export { DropDialog } from "./DropDialog";
export { PlacesDialog } from "./PlacesDialog";
export { Viewer } from "./Viewer";
