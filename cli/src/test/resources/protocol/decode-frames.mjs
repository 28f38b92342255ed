// Run by DeltaPropertyTest. Each line of the file in the first argument is a schema, or {json, binary?}: a view, and its frame in Base64.
import { deepStrictEqual, equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FrameDecoder } from "../../../../../web/client/src/binary.ts";

const decoder = new FrameDecoder();
let decodedCount = 0;
let previous;
for (const line of readFileSync(process.argv[2], "utf8").trim().split("\n")) {
  const { json, binary, ...schema } = JSON.parse(line);
  if (schema.types) {
    decoder.setSchema(schema);
  } else if (binary === undefined) {
    previous = json;
    decoder.recordFrame({ match: { view: json } });
  } else {
    const previousText = JSON.stringify(previous);
    const { view } = decoder.decodeFrame(Buffer.from(binary, "base64")).match;
    deepStrictEqual(view, json);
    equal(JSON.stringify(view), JSON.stringify(json), "the keys are in another order");
    equal(JSON.stringify(previous), previousText, "decoding modified the previous view");
    previous = view;
    decodedCount++;
  }
}
console.log(`decoded ${decodedCount} frames`);
