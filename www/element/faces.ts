import { checkOptions } from "../engine/arguments.js";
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

/** Gives a copy, so that the host's later changes to its own object change nothing. */
export function checkFaces(faces: Faces): Faces {
  const entries = Object.entries(checkOptions(faces)).map(([value, face]): [string, Face] => {
    const [rank, { text, image, name }] = [Math.log2(Number(value)), checkOptions(face)];
    const isText = [text, image, name].every((each) => typeof (each ?? "") === "string");
    if (isText && Number.isInteger(rank) && rank > 0 && rank < 50) return [value, { ...face }];
    throw badArgument(
      new RangeError(`The face of "${value}" must be a tile's, with text for its fields.`),
    );
  });
  return Object.fromEntries(entries);
}
