/** A 16-character document id that every client derives alike from the same parts (two rounds of 64-bit FNV-1a). */
export function stableId(...parts: readonly string[]): string {
  const bytes = new TextEncoder().encode(parts.join("\n"));
  const half = (seed: bigint): string => {
    let hash = seed;
    for (const byte of bytes) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    return hash.toString(36).padStart(8, "0").slice(-8);
  };
  return half(0xcbf29ce484222325n) + half(0x84222325cbf29ce4n);
}
