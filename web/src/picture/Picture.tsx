import { useState } from "preact/hooks";
import { classNames } from "../art";
import { useLoad } from "../lib/hooks";
import { ART_PREFIX, type PictureSize, pictureUrl } from "./address";

export interface PictureProps {
  /** An uploaded picture's id, or `art:NAME`. */
  name: string;
  /** Left out for a picture that only decorates. */
  alt?: string;
  size?: PictureSize;
  class?: string;
}

export const loadPlaces = () => import("../art/places");

/** An uploaded or built-in picture. If there is none by that name, it says so. */
export function Picture(props: PictureProps) {
  if (props.name.startsWith(ART_PREFIX)) return <BuiltIn {...props} />;
  return <Uploaded key={props.name} {...props} />;
}

function Uploaded({ name, alt = "", size = "small", class: extra }: PictureProps) {
  const [failed, setFailed] = useState(false);
  if (failed) return <Missing alt={alt} />;
  return (
    <img
      class={classNames("picture", extra)}
      alt={alt}
      loading="lazy"
      draggable={false}
      src={pictureUrl(name, size)}
      onError={() => setFailed(true)}
    />
  );
}

function BuiltIn({ name, alt, class: extra }: PictureProps) {
  const { value, error } = useLoad(loadPlaces, []);
  const place = value?.PLACES[name.slice(ART_PREFIX.length)];
  if (error || (value && !place?.Drawing)) return <Missing alt={alt} />;
  return (
    <span class={classNames("picture picture--art", extra)} role="img" aria-label={alt} aria-hidden={!alt}>
      {place && <place.Drawing />}
    </span>
  );
}

function Missing({ alt }: { alt?: string }) {
  return <em class="picture-missing">{alt ? `[No picture here: ${alt}]` : "[No picture here]"}</em>;
}
