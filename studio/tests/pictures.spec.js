// Users' pictures, which the studio decodes by other means than the command line.
import { buildByCommandLine, test } from "./engines.js";
import { expect } from "./studio.js";

const svgOf = (content, root = 'viewBox="0 0 120 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>${content}</svg>`;

const FISH = "M10 50C30 5 80 10 92 42L115 20V80L92 58C80 90 30 95 10 50Z";
const DISC = '<circle cx="60" cy="50" r="43"/>';

const SVGS = {
  "path.svg": svgOf(`<path d="${FISH}" fill="teal"/>`),
  "on-white.svg": svgOf(`<rect width="120" height="100" fill="#fff"/><path d="${FISH}" fill="#c33"/>`),
  "millimetres.svg": svgOf(`<path d="${FISH}"/>`, 'width="210mm" height="297mm" viewBox="0 0 210 297"'),
  "turned.svg": svgOf(`<g transform="translate(25 -5) rotate(20) scale(.8)"><path d="${FISH}"/></g>`),
  "polygon.svg": svgOf('<polygon points="10,90 60,5.5 111.3,88"/>'),
  "disc.svg": svgOf(DISC),
  "rounded.svg": svgOf('<rect x="7" y="9" width="100" height="80" rx="25"/>'),
  "arc.svg": svgOf('<path d="M10 80A50 60 0 0 1 110 80Z"/>'),
};

/** Runs in the page. */
async function paintFish([outline, ground, type]) {
  const context = new OffscreenCanvas(1200, 1000).getContext("2d");
  context.fillStyle = ground;
  context.fillRect(0, 0, 1200, 1000);
  context.scale(10, 10);
  context.fillStyle = "#e07b39";
  context.fill(new Path2D(outline));
  return (await (await context.canvas.convertToBlob({ type })).bytes()).toBase64();
}

async function bitmapOf(page, ground, type) {
  return Buffer.from(await page.evaluate(paintFish, [FISH, ground, type]), "base64");
}

async function expectSameIds(engine, files) {
  for (const [name, data] of Object.entries(files)) {
    for (const edition of [1, 2]) {
      const config = `edition: ${edition}\nshape: ${name}\nsize: 20\nseed: 1\noutputs: json\n`;
      const { mazes } = JSON.parse((await buildByCommandLine(config, { [name]: data }))["manifest.json"]);
      expect
        .soft(await engine.ids(config, { [name]: data }), `${name}, edition ${edition}`)
        .toEqual([mazes[0].id]);
    }
  }
}

test("a bitmap's shape has the ID that it has on the command line", async ({ engine, page }) => {
  await expectSameIds(engine, {
    "on-nothing.png": await bitmapOf(page, "transparent", "image/png"),
    "on-white.png": await bitmapOf(page, "white", "image/png"),
    "photo.jpg": await bitmapOf(page, "white", "image/jpeg"),
  });
});

test("so has an SVG's, if its shapes are filled", async ({ engine }) => {
  await expectSameIds(engine, SVGS);
});

test("a damaged picture is refused by name", async ({ engine, page }) => {
  const half = (bytes) => bytes.subarray(0, bytes.length / 2);
  const files = {
    "half.png": half(await bitmapOf(page, "white", "image/png")),
    "half.jpg": half(await bitmapOf(page, "white", "image/jpeg")),
    "half.svg": half(Buffer.from(SVGS["path.svg"])),
    "words.png": "not a picture",
  };
  for (const name of Object.keys(files)) {
    const { value, said } = await engine.call("make", `edition: 2\nshape: ${name}\n`, files);
    expect.soft(value, name).toBeUndefined();
    expect.soft(said).toContain(`cannot read "${name}" as a picture`);
  }
});

test("an SVG that copies itself a hundred million times is refused", async ({ engine }) => {
  const levels = Array.from(
    { length: 8 },
    (_, i) => `<g id="a${i + 1}">${`<use href="#a${i}"/>`.repeat(10)}</g>`,
  );
  const svg = svgOf(`<defs><g id="a0">${DISC}</g>${levels.join("")}</defs><use href="#a8"/>`);
  const { value, said } = await engine.call("make", "shape: copies.svg\n", { "copies.svg": svg });
  expect(value).toBeUndefined();
  expect(said).toContain("copies made by <use>");
});

test("an SVG's scripts and links are neither followed nor passed on", async ({
  engine,
  context,
  baseURL,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const bait = `${baseURL}bait`;
  const svg = svgOf(
    `<script>fetch("${bait}.js")</script><style>@import url(${bait}.css);</style>` +
      `<a href="javascript:fetch('${bait}')"><path d="${FISH}" fill="#336699" onload="fetch('${bait}')"/></a>` +
      `<image href="${bait}.png" width="50" height="50"/><use xlink:href="${bait}.svg#a"/>` +
      `<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="${bait}.html"/></foreignObject>`,
  );
  const config = "edition: 2\nseed: 1\nshape: own.svg\nstart-image: own.svg\n";
  const { bytes, said } = await engine.call("mazeFile", config, { "own.svg": svg }, 0, "svg", false);
  expect(said).toContain(`links to "${bait}.png", which is left out`);
  expect(String(bytes)).toContain("rgb(20%,40%,60%)");
  expect(String(bytes)).not.toMatch(/bait|script|foreignObject/);
  expect(asked.filter((url) => url.includes("bait"))).toEqual([]);
});
