// What a framework may set on the tag.
import type { AttributeInputs } from "../element/attributes.js";
import type { Faces } from "../element/faces.js";
import type { Labels } from "../element/labels.js";

/** Each attribute under its own name and its property's, and the properties that have none. */
export interface GameProperties extends AttributeInputs {
  labels?: Partial<Labels>;
  faces?: Faces;
}
