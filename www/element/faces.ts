import { rankOf } from "#board";
import { badArgument } from "../engine/errors.js";

/** What stands in place of a tile's number. */
export interface Face {
  text?: string;
  /** A picture's URL. With `text` too, the text lies over it. */
  image?: string;
  /** What a screen reader says. */
  name?: string;
}

/** By tile value: `{ 2: { text: "Egg" } }`. */
export type Faces = Readonly<Record<number, Face>>;

const isObject = (value: unknown): boolean => Object(value) === value && !Array.isArray(value);

function isFace(face: Face): boolean {
  const isText = (field: unknown): boolean => typeof (field ?? "") === "string";
  return isObject(face) && [face.text, face.image, face.name].every(isText);
}

/**
 * Gives a copy, so that the host's later changes to its own object change nothing.
 * @param knowsTiles Only the wasm does. Before it starts, a face for no tile is merely unused.
 */
export function checkFaces(faces: Faces, knowsTiles: boolean): Faces {
  if (!isObject(faces)) throw badArgument(new TypeError("The faces must be an object."));
  const entries = Object.entries(faces).map(([value, face]): [string, Face] => {
    if (isFace(face) && (!knowsTiles || rankOf(Number(value)) > 0)) return [value, { ...face }];
    throw badArgument(
      new RangeError(`The face of "${value}" must be a tile's, with text for its fields.`),
    );
  });
  return Object.fromEntries(entries);
}
