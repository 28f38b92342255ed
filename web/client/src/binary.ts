// Decodes binary frames, as docs/binary-protocol.md specifies. This file has no runtime import, so Node can run it as it is.
import type {
  BinarySchema,
  Frame,
  MatchPart,
  RecordSchema,
  RoomPart,
  SchemaType,
} from "./generated/protocol.js";

const HAS_ACK = 1;
const HAS_ROOM = 2;
const HAS_MATCH = 4;
const HAS_TIME_LEFT = 8;
const HAS_VIEW = 16;
const YOUR_MOVE = 32;
const HELD = 64;
const HAS_ABSENCES = 128;

const RUN_KEEP = 0;
const RUN_DROP = 1;
const RUN_INSERT = 2;

const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

type JsonObject = Record<string, unknown>;

/** Turns one socket's binary messages into the frames that JSON would have given. */
export class FrameDecoder {
  private schema: BinarySchema | undefined;
  private room: unknown;
  private view: unknown;

  setSchema(schema: BinarySchema): void {
    this.schema = schema;
  }

  /** Records the parts of `frame` as the bases of the next deltas. */
  recordFrame(frame: Frame): void {
    if (frame.room) this.room = frame.room;
    if (frame.match) this.view = frame.match.view;
  }

  /**
   * Returns the frame in `bytes`. Each part of the room and the view that has not changed keeps its identity.
   *
   * @throws Error if `bytes` is malformed, or does not fit the previous frames
   */
  decodeFrame(bytes: Uint8Array): Frame {
    const schema = this.schema ?? fail("it precedes the schema");
    const reader = new DeltaReader(bytes, schema.types);
    const flags = reader.readByte();
    if (flags >= HAS_TIME_LEFT && !(flags & HAS_MATCH)) fail("it has unknown flags");
    const frame: Frame = { type: "frame" };
    if (flags & HAS_ACK) frame.ack = reader.readString();
    if (flags & HAS_ROOM) {
      frame.room = reader.readDelta(schema.room, this.room ?? fail("no room precedes it")) as RoomPart;
    }
    if (flags & HAS_MATCH) {
      const match: MatchPart = {
        turn: reader.readVarint(),
        yourMove: (flags & YOUR_MOVE) !== 0,
        ...(flags & HAS_TIME_LEFT ? { timeLeftMs: reader.readVarint() } : {}),
        held: (flags & HELD) !== 0,
      };
      if (this.view === undefined) fail("no view precedes it");
      match.view = flags & HAS_VIEW ? reader.readDelta(schema.view, this.view) : this.view;
      if (flags & HAS_ABSENCES) {
        match.absences = [];
        for (let remaining = reader.readVarint(); remaining > 0; remaining--) {
          match.absences.push({
            seat: reader.readVarint(),
            timeLeftMs: reader.readVarint(),
            replaced: reader.readByte() !== 0,
          });
        }
      }
      frame.match = match;
    }
    if (!reader.isAtEnd()) fail("it has trailing bytes");
    this.recordFrame(frame);
    return frame;
  }
}

class DeltaReader {
  private readonly bytes: Uint8Array;
  private readonly types: SchemaType[];
  private offset = 0;

  constructor(bytes: Uint8Array, types: SchemaType[]) {
    this.bytes = bytes;
    this.types = types;
  }

  isAtEnd(): boolean {
    return this.offset === this.bytes.length;
  }

  readByte(): number {
    return this.bytes[this.offset++] ?? fail("it is truncated");
  }

  readVarint(): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 53; scale *= 128) {
      const byte = this.readByte();
      value += (byte & 127) * scale;
      if (byte < 128 && Number.isSafeInteger(value)) return value;
      if (byte < 128) break;
    }
    return fail("a varint has over 53 bits");
  }

  readString(): string {
    return UTF_8.decode(this.readBytes(this.readVarint()));
  }

  /** Returns the value that follows `base`, which is null or undefined if there is no previous value. */
  readDelta(typeIndex: number, base: unknown): unknown {
    const type = this.getType(typeIndex);
    switch (type.type) {
      case "scalar":
        return this.readScalar(type.name, base);
      case "enum":
        return type.values[this.readVarint()] ?? fail("an enum's index is out of range");
      case "optional":
        return this.readFlag() ? this.readDelta(type.value, base) : null;
      case "list":
        return this.readList(type.element, (base ?? []) as unknown[]);
      case "map":
        return this.readMap(type.value, (base ?? {}) as JsonObject);
      case "record":
        return this.readRecord(type, base as JsonObject | null | undefined);
      case "union": {
        const record = this.getType(type.cases[this.readVarint()] ?? -1) as RecordSchema;
        const previous = base as JsonObject | null | undefined;
        return this.readRecord(record, previous?.type === record.tag ? previous : undefined);
      }
    }
  }

  private getType(index: number): SchemaType {
    return this.types[index] ?? fail("a type's index is out of range");
  }

  private readBytes(length: number): Uint8Array {
    if (length > this.bytes.length - this.offset) fail("it is truncated");
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  private readFlag(): boolean {
    const byte = this.readByte();
    return byte > 1 ? fail("a flag is neither 0 nor 1") : byte === 1;
  }

  private readScalar(name: string, base: unknown): unknown {
    switch (name) {
      case "integer": {
        const zigzag = this.readVarint();
        return ((base ?? 0) as number) + (zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2);
      }
      case "boolean":
        return this.readFlag();
      case "string":
        return this.readString();
      case "number": {
        const bytes = this.readBytes(8);
        return new DataView(bytes.buffer, bytes.byteOffset, 8).getFloat64(0);
      }
      default:
        return JSON.parse(this.readString());
    }
  }

  private readRecord(type: RecordSchema, base: JsonObject | null | undefined): JsonObject {
    const changedIndexes = this.readMask(type.names.length);
    const entries: [string, unknown][] = type.tag == null ? [] : [["type", type.tag]];
    type.names.forEach((name, index) => {
      const fieldType = type.fields[index] ?? -1;
      const previous = base && Object.hasOwn(base, name) ? base[name] : undefined;
      const schema = this.getType(fieldType);
      let value = previous;
      if (!changedIndexes.includes(index)) {
        if (!base) value = this.getDefault(schema);
      } else if (schema.type === "optional") {
        value = this.readFlag() ? this.readDelta(schema.value, previous) : undefined;
      } else {
        value = this.readDelta(fieldType, previous);
      }
      if (value !== undefined) entries.push([name, value]);
    });
    // This defines own properties. Assigning to `__proto__` would set the prototype.
    return Object.fromEntries(entries);
  }

  private readMask(fieldCount: number): number[] {
    const indexes: number[] = [];
    for (let firstIndex = 0, byte = 128; byte >= 128; firstIndex += 7) {
      byte = this.readByte();
      for (let bit = 0; bit < 7; bit++) if (byte & (1 << bit)) indexes.push(firstIndex + bit);
    }
    return (indexes.at(-1) ?? -1) < fieldCount ? indexes : fail("a mask has a bit with no field");
  }

  private getDefault(type: SchemaType): unknown {
    if (type.type === "optional") return undefined;
    if (type.type === "list") return [];
    if (type.type === "map") return {};
    if (type.type === "enum") return type.values[0];
    if (type.type !== "scalar" || type.name === "any") return fail("a field with no default is missing");
    if (type.name === "string") return "";
    return type.name === "boolean" ? false : 0;
  }

  private readList(elementType: number, base: unknown[]): unknown[] {
    const list: unknown[] = [];
    let baseIndex = 0;
    for (let header = this.readVarint(); header !== 0; header = this.readVarint()) {
      const run = header % 4;
      const count = (header - run) / 4;
      if (run !== RUN_INSERT && count > base.length - baseIndex) fail("a run passes the end of its list");
      for (let step = 0; step < count; step++) {
        const previous = run === RUN_INSERT ? undefined : base[baseIndex++];
        if (run === RUN_KEEP) list.push(previous);
        else if (run !== RUN_DROP) list.push(this.readDelta(elementType, previous));
      }
    }
    return list.concat(base.slice(baseIndex));
  }

  private readMap(valueType: number, base: JsonObject): JsonObject {
    const header = this.readVarint();
    const listsAllKeys = header % 2 === 1;
    const entries: [string, unknown][] = listsAllKeys ? [] : Object.entries(base);
    for (let remaining = Math.floor(header / 2); remaining > 0; remaining--) {
      const key = this.readString();
      const exists = Object.hasOwn(base, key);
      const changed = !listsAllKeys || this.readFlag();
      if (!exists && !(listsAllKeys && changed)) fail("a map has no such key");
      const previous = exists ? base[key] : undefined;
      entries.push([key, changed ? this.readDelta(valueType, previous) : previous]);
    }
    return Object.fromEntries(entries);
  }
}

function fail(cause: string): never {
  throw new Error(`cannot decode a binary frame: ${cause}`);
}
