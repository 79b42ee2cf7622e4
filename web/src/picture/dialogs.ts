export { CropDialog } from "./CropDialog";
export { PlacesDialog } from "./PlacesDialog";
export { Viewer } from "./Viewer";
