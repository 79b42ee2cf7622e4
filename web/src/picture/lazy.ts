import { useLoad } from "../lib/hooks";

const load = () => import("./dialogs");

/** The dialogs that show, crop and choose pictures. Their code is fetched when one is first opened. */
export const usePictureDialogs = () => useLoad(load, []).value;
