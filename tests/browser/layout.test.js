// Properties of the layout on any viewport, with columns of any length. Run by test_table.py.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { layOut, overlap, spotAt, TOO_THIN } from "../../web/layout/layout.js";

const DECK = [..."CSHD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

let seed = 1;
function between(low, high) {
  seed = (seed * 48271) % 2147483647;
  return low + (seed % (high - low + 1));
}

/** Each game's opening, as the build wrote it. */
const OPENINGS = readdirSync(process.env.FIRST_DEALS).map(
  (name) => JSON.parse(readFileSync(join(process.env.FIRST_DEALS, name), "utf8")).views[0],
);
const isColumn = ({ kind }) => kind === "column";
const PLAIN = [
  { id: "stock", kind: "stock", cards: [] },
  ...[1, 2, 3, 4].map((n) => ({ id: `f${n}`, kind: "foundation", cards: [] })),
];

function viewOf(lengths, hidden = () => 0, others = PLAIN) {
  const deck = [...DECK, ...DECK].map((face, index) => ({ key: index + 1, face }));
  const columns = lengths.map((length, index) => {
    const down = length ? hidden(length) : 0;
    const cards = deck
      .splice(0, length)
      .map(({ key, face }, depth) => (depth < down ? { key } : { key, face, moves: [] }));
    return { id: `t${index + 1}`, kind: "column", cards };
  });
  const renumbered = others.map((pile) => ({
    ...pile,
    cards: pile.cards.map((card) => ({ ...card, key: card.key + 1000 })),
  }));
  return { piles: [...renumbered, ...columns] };
}

// The felt that is left beside the controls, at 320x480 and 640x280 and up.
function* cases() {
  for (let count = 0; count < 3200; count++) {
    const large = count % 3 === 0;
    const size = between(0, 1)
      ? { width: between(320, large ? 2160 : 430), height: between(360, large ? 2100 : 800) }
      : { width: between(535, large ? 3840 : 830), height: between(255, large ? 2100 : 400) };
    const { piles } = OPENINGS[count % OPENINGS.length];
    const total = piles.flatMap(({ cards }) => cards).length;
    const lengths = piles.filter(isColumn).map(() => 0);
    const longest = between(0, total);
    lengths[between(0, lengths.length - 1)] = longest;
    for (let card = longest; card < total; card++) lengths[between(0, lengths.length - 1)]++;
    const others = piles.filter((pile) => !isColumn(pile));
    const view = viewOf(lengths, (length) => between(0, Math.min(6, length - 1)), others);
    yield [
      view,
      size,
      { mirrored: between(0, 1), largePrint: between(0, 1), lowStock: between(0, 1) },
    ];
  }
}

function assertOnScreen(layout, size) {
  for (const { x, y } of [...layout.places, ...layout.piles.map(({ slot }) => slot)]) {
    assert.ok(x >= 0 && x + layout.card.width <= size.width, `x ${x} in ${size.width}`);
    assert.ok(y >= 0 && y + layout.card.height <= size.height + 0.01, `y ${y} in ${size.height}`);
  }
}

test("nothing leaves the screen, and no two piles meet", () => {
  for (const [view, size, options] of cases()) {
    const raised = [between(1, 52), between(1, 52)];
    const layout = layOut(view, size, { ...options, raised });
    assertOnScreen(layout, size);
    for (const one of layout.piles) {
      for (const other of layout.piles)
        assert.ok(one === other || overlap(one.zone, other.zone) < 1);
    }
  }
});

test("every face-up card can be read and picked, at once or with its column spread", () => {
  let spread = 0;
  for (const [view, size, options] of cases()) {
    const plain = layOut(view, size, options);
    for (const { id } of plain.piles.filter(isColumn)) {
      const cardsOf = (layout) => layout.places.filter(({ pile, face }) => pile === id && face);
      const crowded = cardsOf(plain).some(({ shows }) => shows < TOO_THIN);
      const layout = crowded ? layOut(view, size, { ...options, spread: id }) : plain;
      spread += crowded;
      assertOnScreen(layout, size);
      for (const { key, x, y, shows } of cardsOf(layout)) {
        assert.ok(
          shows >= (crowded && cardsOf(layout).length <= 52 ? 24 : TOO_THIN),
          `${shows} px at ${size.height}`,
        );
        assert.equal(spotAt(layout, { x: x + layout.card.width / 2, y: y + shows / 2 }).card, key);
      }
    }
  }
  assert.ok(spread > 100);
});

test("the top card of every other pile can be picked, and a waste shows as many as it turns", () => {
  let picked = 0;
  for (const [view, size, options] of cases()) {
    const layout = layOut(view, size, options);
    for (const { id, kind, shows = 1 } of view.piles.filter((pile) => !isColumn(pile))) {
      const places = layout.places.filter(({ pile }) => pile === id);
      const top = places.at(-1);
      if (!top?.liftable) continue;
      picked++;
      const point = { x: top.x + layout.card.width / 2, y: top.y + top.shows / 2 };
      assert.equal(spotAt(layout, point).card, top.key);
      if (kind === "waste") assert.equal(places.filter((each) => each.shows > 14).length, shows);
    }
  }
  assert.ok(picked > 1000);
});

test("face-down cards are squeezed first, and then the others all alike", () => {
  const [roomy, snug, tight] = [1300, 600, 400].map((height) => {
    const { places } = layOut(
      viewOf([18, 0, 0, 0, 0, 0, 0], () => 4),
      { width: 360, height },
    );
    return places.filter(({ pile }) => pile === "t1").map(({ shows }) => shows);
  });
  assert.ok(snug[0] < roomy[0] && snug[4] >= 26 && tight[4] < 26);
  assert.equal(new Set(tight.slice(4, -1)).size, 1);
});

test("on an upright phone, every opening starts at the top, and covers a third of the felt", () => {
  for (const size of [
    { width: 360, height: 520 },
    { width: 390, height: 725 },
  ]) {
    for (const view of OPENINGS) {
      const { places, card } = layOut(view, size);
      const lowest = Math.max(...places.map(({ y }) => y + card.height));
      assert.ok(Math.min(...layOut(view, size).piles.map(({ slot }) => slot.y)) < 20);
      assert.ok(lowest > size.height / 3, `${view.game.variant}: ${lowest} of ${size.height}`);
    }
  }
});

test("a card that fits a chosen pile is large enough to hit", () => {
  const layout = layOut(
    viewOf([52, 0, 0, 0, 0, 0, 0]),
    { width: 535, height: 255 },
    { raised: [18, 39] },
  );
  for (const card of [18, 39]) assert.ok(layout.places.find(({ key }) => key === card).shows >= 24);
});

test("on a large screen the cards are large", () => {
  assert.ok(layOut(viewOf(Array(7).fill(7)), { width: 3840, height: 2100 }).card.width > 320);
});

test("a low stock takes no more than a card's height from any column", () => {
  for (const [view, size, options] of cases()) {
    const { piles, card } = layOut(view, size, { ...options, lowStock: true });
    for (const { zone } of piles.filter(isColumn))
      assert.ok(zone.y + zone.height >= size.height - card.height - 8);
  }
});
