// All that a party takes from npm. The app's build replaces this file with a bundle of it.

export { Validator } from "@cfworker/json-schema";
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
export { base64 } from "@scure/base";
export { deflateSync, inflateSync, strFromU8 } from "fflate";
export { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
export { finalizeEvent, generateSecretKey, getPublicKey } from "nostr-tools/pure";
export { encode as encodeQr } from "uqr";
