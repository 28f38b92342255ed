import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** The Java rules draw their chance from this. Web Crypto is asynchronous, and absent on plain HTTP. */
export const sign = (hexKey: string, message: string): Int8Array =>
  new Int8Array(hmac(sha256, hexToBytes(hexKey), utf8ToBytes(message)));
