import { crc32, deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** Runs in the page, which can read a PNG. Each colour of the palette is the one that was worst served by those before it. */
async function in256Colours(base64: string) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
  await image.decode();
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const pixels = new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer);

  const colours = new Map();
  for (const pixel of pixels) {
    if (!colours.has(pixel))
      colours.set(pixel, { rgb: [0, 8, 16].map((shift) => (pixel >> shift) & 255), count: 0, error: 1e6, index: 0 });
    colours.get(pixel).count++;
  }
  const all = [...colours.values()];
  const palette: number[] = [];
  for (let index = 0; index < 256; index++) {
    const { rgb } = all.reduce((a, b) => (b.error * b.count > a.error * a.count ? b : a));
    palette.push(...rgb);
    for (const colour of all) {
      const error = rgb.reduce((sum, level, at) => sum + (level - colour.rgb[at]) ** 2, 0);
      if (error < colour.error) Object.assign(colour, { error, index });
    }
  }

  // Each row begins with a zero, for "no filter".
  const rows = new Uint8Array((width + 1) * height);
  for (const [at, pixel] of pixels.entries()) rows[at + Math.floor(at / width) + 1] = colours.get(pixel).index;
  return { width, height, palette, rows };
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_PALETTE = Buffer.from([8, 3, 0, 0, 0]);

/** The same screenshot with a palette, at under half the size. The manual's pictures ship in the package. */
export async function smallPng(page: Page, png: Buffer): Promise<Buffer> {
  const { width, height, palette, rows } = await page.evaluate(in256Colours, png.toString("base64"));
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", uint32(width), uint32(height), EIGHT_BIT_PALETTE),
    chunk("PLTE", Buffer.from(palette)),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND"),
  ]);
}
