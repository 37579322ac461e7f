// Unpacks a ZIP file, and checks what comes out of it.

import { strFromU8, unzipSync, ZipPassThrough } from "fflate";

/** Its message says what is wrong with the file, for the player. */
export class Unreadable extends Error {}

/** An entry of the directory that ends a ZIP file: how it begins, and where its fields are. */
const entry = { signature: 0x02014b50, flags: 8, checksum: 16, nameLength: 28, name: 46 };
const utf8Flag = 1 << 11;

/** Each file's CRC-32, by its path. fflate neither checks these nor gives them. */
function statedChecksums(zip: Uint8Array): Map<string, number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums = new Map<string, number>();
  for (let at = 0; at + entry.name <= zip.length; ++at) {
    if (view.getUint32(at, true) !== entry.signature) continue;
    const name = zip
      .subarray(at + entry.name)
      .subarray(0, view.getUint16(at + entry.nameLength, true));
    const isLatin1 = (view.getUint16(at + entry.flags, true) & utf8Flag) === 0;
    checksums.set(strFromU8(name, isLatin1), view.getInt32(at + entry.checksum, true));
  }
  return checksums;
}

/** fflate works one out only for a file that it is to pack. */
function checksumOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough("");
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc;
}

/** By their paths. */
export function filesInZip(zip: Uint8Array, mostMegabytes: number): [string, Uint8Array][] {
  let room = mostMegabytes * 2 ** 20;
  const files = unzipSync(zip, {
    filter({ name, originalSize }) {
      room -= originalSize;
      if (room < 0) throw new Unreadable(`it unpacks to more than ${mostMegabytes} MB`);
      // A Mac's archiver adds a shadow of each file.
      return !name.startsWith("__MACOSX/");
    },
  });
  const checksums = statedChecksums(zip);
  for (const [path, bytes] of Object.entries(files)) {
    if (checksumOf(bytes) !== checksums.get(path)) throw new Unreadable("it is damaged");
  }
  return Object.entries(files);
}
