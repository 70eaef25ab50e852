import { transferHandlers } from "comlink";

interface Thrown {
  value: Error;
}

/** Comlink copies only an error's name, message and stack. Both threads add its other fields. */
export function keepErrorCodes(): void {
  const usual = transferHandlers.get("throw");
  if (!usual) return;
  transferHandlers.set("throw", {
    canHandle: (value): value is Thrown => usual.canHandle(value),
    serialize: ({ value }: Thrown) => [{ ...value, message: value.message }, []],
    deserialize(fields: { message: string }) {
      throw Object.assign(new Error(fields.message), fields);
    },
  });
}
