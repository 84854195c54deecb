// Python's memory as it is stored. Over half of it is zeros, which are neither stored nor written
// back, so that the system need not provide them.
//
// An image is 32-bit words: a checksum of the rest, three lengths, Pyodide's own header, where each
// stored block begins, and those blocks.

/** In words. */
const BLOCK = 1024;
const LENGTHS_END = 4;

/**
 * @param {Int32Array} header
 * @param {Int32Array} memory
 */
export function pack(header, memory) {
  const starts = [];
  for (let start = 0; start < memory.length; start += BLOCK)
    if (!isEmpty(memory, start)) starts.push(start);
  const first = LENGTHS_END + header.length + starts.length;
  const image = new Int32Array(first + starts.length * BLOCK);
  image.set([0, header.length, starts.length, memory.length]);
  image.set(header, LENGTHS_END);
  image.set(starts, LENGTHS_END + header.length);
  for (const [index, start] of starts.entries())
    image.set(memory.subarray(start, start + BLOCK), first + index * BLOCK);
  image[0] = checksum(image);
  return image.buffer;
}

export class MemoryImage {
  #starts;
  #blocks;

  /** Throws if it is damaged. @param {ArrayBuffer} buffer */
  constructor(buffer) {
    const image = new Int32Array(buffer, 0, buffer.byteLength / 4);
    const [sum, headerLength, count, length] = image;
    if (sum !== checksum(image)) throw new Error("The image is damaged.");
    const headerEnd = LENGTHS_END + headerLength;
    this.buffer = buffer;
    this.header = image.slice(LENGTHS_END, headerEnd).buffer;
    this.memoryBytes = 4 * length;
    this.#starts = image.subarray(headerEnd, headerEnd + count);
    this.#blocks = image.subarray(headerEnd + count);
  }

  /** @param {Int32Array} memory */
  writeTo(memory) {
    for (let start = 0, index = 0; start < memory.length; start += BLOCK) {
      if (start === this.#starts[index]) {
        memory.set(this.#blocks.subarray(index * BLOCK, (index + 1) * BLOCK), start);
        index++;
      } else if (!isEmpty(memory, start)) memory.fill(0, start, start + BLOCK);
    }
  }
}

/**
 * A resizable buffer, since any other would hold its memory until the garbage collector came.
 * @param {number} bytes
 * @returns {ArrayBuffer}
 */
export function allocate(bytes) {
  return Reflect.construct(ArrayBuffer, [bytes, { maxByteLength: bytes }]);
}

/** An older Firefox leaves it to the garbage collector. @param {ArrayBuffer} buffer */
export function free(buffer) {
  /** @type {{resize?: (bytes: number) => void}} */ (buffer).resize?.(0);
}

/**
 * @param {Int32Array} memory
 * @param {number} start
 */
function isEmpty(memory, start) {
  for (let at = start; at < start + BLOCK; at++) if (memory[at]) return false;
  return true;
}

/**
 * Each step can be undone, so a change to any one word changes it. The browser's own digests would
 * copy the whole image first.
 * @param {Int32Array} image
 */
function checksum(image) {
  let sum = image.length;
  for (let at = 1; at < image.length; at++)
    sum = Math.imul(sum ^ (sum >>> 15) ^ image[at], 0x21f0aaad);
  return sum;
}
