export type PictureSize = "small" | "large";

export const FACE_PREFIX = "picture:";
export const ART_PREFIX = "art:";

export function pictureUrl(id: string, size: PictureSize): string {
  return `api/pictures/${encodeURIComponent(id)}${size === "small" ? "?size=small" : ""}`;
}

/** The id in a portrait's name, if the portrait is an uploaded one. */
export const pictureOfFace = (face: string): string | undefined =>
  face.startsWith(FACE_PREFIX) ? face.slice(FACE_PREFIX.length) : undefined;
