// The launch screen of an iPhone's or iPad's home screen app. Others make theirs from the manifest.
//
// iOS takes only a picture of exactly its screen's size, so that is drawn here.

import { h } from "../dom/dom.js";

/** As `.launch` in styles/base.css. */
const [GROUND, ICON_SIZE] = ["#fff6df", 144];

export default async function addLaunchImages() {
  const icon = h("img", { src: "web/art/icon.svg" });
  await icon.decode();
  const [short, long] = [screen.width, screen.height].sort((one, other) => one - other);
  const sizes = { portrait: [short, long], landscape: [long, short] };
  for (const [orientation, [width, height]] of Object.entries(sizes)) {
    const [media, href] = [`(orientation: ${orientation})`, draw(icon, width, height)];
    document.head.append(h("link", { rel: "apple-touch-startup-image", media, href }));
  }
}

/** @type {(icon: HTMLImageElement, width: number, height: number) => string} */
const draw = (icon, width, height) => {
  const scale = devicePixelRatio;
  const canvas = h("canvas", { width: width * scale, height: height * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = GROUND;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  pen.arc(0, 0, ICON_SIZE / 2, 0, 2 * Math.PI);
  pen.clip();
  pen.drawImage(icon, -ICON_SIZE / 2, -ICON_SIZE / 2, ICON_SIZE, ICON_SIZE);
  return canvas.toDataURL();
};
