// From a view and a viewport to rectangles. Pure: it touches no page and keeps nothing.

/** @import {CardView, PileView, TableView} from "#protocol" */

/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/** @typedef {{pile: string, card: number | null}} Spot a pile, and perhaps a card that can be lifted */

/**
 * @typedef {object} CardSize
 * @property {number} width
 * @property {number} height
 * @property {number} strip the height of the index at its full size
 */

/**
 * @typedef {object} Place
 * @property {number} key
 * @property {string | null} face
 * @property {boolean} liftable
 * @property {string} pile
 * @property {number} x
 * @property {number} y
 * @property {number} shows how much of its height is not covered
 * @property {number} order higher lies on top
 */

/**
 * @typedef {object} Pile
 * @property {string} id
 * @property {PileView["kind"]} kind
 * @property {Rect} slot where its first card lies
 * @property {Rect} zone where a tap or a drop means this pile
 */

/**
 * @typedef {object} Layout
 * @property {CardSize} card
 * @property {Pile[]} piles
 * @property {Place[]} places
 * @property {Rect[] | null} spread the first card of each lane of a spread column, in order
 * @property {Rect[]} trays they set a pile apart where it might be taken for a column
 * @property {number} floor the lowest that anything may be drawn
 * @property {{left: number, right: number}} free a replay's panel must keep this far from each side
 */

/**
 * @typedef {object} Options
 * @property {boolean} [mirrored]
 * @property {boolean} [largePrint]
 * @property {boolean} [lowStock] put the stock at the bottom, within reach of a thumb
 * @property {number} [reserve] height to keep clear at the bottom, under a replay's panel
 * @property {string | null} [spread] a column to lay out over the rest
 * @property {number[]} [raised] cards to make large enough to hit
 */

export const TOO_THIN = 16; // A finger misses a thinner strip, so a tap spreads its column out.
const THINNEST_STRIP = 11; // A thinner one cannot be read.
const LANE_NUMBER = 20; // The height kept for it, above a spread column.
export const SPREAD_ORDER = 10_000;
const PILE_ORDER = 200; // More than a pile can hold.
const PROPORTION = 1.4;
const UPRIGHT = 1.2; // On a felt that is this much taller than wide, columns spread out.
const TALL = 1.45; // And on one like this, the rows stand further apart.
const NOTICE = 96; // Columns spread out only while they leave this much free below.
const RIM = 4;
const FINGER = 36;
const MOST_RAISED = 5;

/**
 * @param {TableView} view
 * @param {{width: number, height: number}} size
 * @param {Options} [options]
 * @returns {Layout}
 */
export function layOut(view, size, options = {}) {
  const arrange = size.width > size.height * 1.15 ? pilesAtTheSides : pilesOnTop;
  const isLong = (/** @type {PileView} */ { kind, shows = 1 }) =>
    kind === "column" || (kind === "reserve" && shows > 1);
  const columns = view.piles.filter(isLong);
  // The whole table is mirrored at the end, and the columns must still be numbered from the left.
  if (options.mirrored) columns.reverse();
  const foundations = view.piles.filter(({ kind }) => kind === "foundation");
  const others = view.piles.filter((pile) => !isLong(pile) && pile.kind !== "foundation");
  const counts = { columns: columns.length, foundations: foundations.length, others };
  const { card, pitch, left, top, trays, ...at } = arrange(counts, size, options);
  // A little felt stays free under even the longest column, to be tapped.
  const floor = size.height - Math.max(options.reserve ?? 0, size.height < 400 ? 6 : 14);
  const low = options.lowStock ? lowerStock(others, at.others, card, size.height - 8) : [];
  const free = {
    left: trays.length ? trays[0].x + trays[0].width : 0,
    right: Math.max(0, ...low.map(({ x }) => size.width - x)),
  };
  /** @type {Layout} */
  const layout = { card, piles: [], places: [], spread: null, trays, floor, free };

  /** @param {PileView} pile @param {Point} corner @param {Partial<Rect>} zone @param {number[]} [steps] */
  const add = ({ id, kind, cards }, corner, zone, steps) => {
    const slot = { ...corner, width: card.width, height: card.height };
    const first = PILE_ORDER * layout.piles.length;
    layout.piles.push({ id, kind, slot, zone: { ...slot, ...zone } });
    let { y } = corner;
    const places = cards.map(({ key, face = null, moves }, depth) => {
      const shows = steps?.[depth] ?? zone.height ?? card.height;
      const place = { key, face, liftable: Boolean(moves), pile: id, x: corner.x, y, shows };
      y += steps?.[depth] ?? 0;
      return { ...place, order: first + depth };
    });
    layout.places.push(...places);
    return places;
  };

  /** Piles that lie one above another may overlap. @param {PileView[]} piles @param {Point[]} corners */
  const addEach = (piles, corners) =>
    piles.forEach((pile, index) => {
      const corner = corners[index];
      const next = corners.find(({ x, y }) => x === corner.x && y > corner.y);
      const room = next ? next.y - corner.y : Infinity;
      const height = Math.min(heightOf(pile, card), room);
      add(pile, corner, { height }, pile.kind === "waste" ? fanTop(pile, card) : undefined);
    });
  addEach(others, at.others);
  addEach(foundations, at.foundations);
  const rim = Math.min(RIM, pitch - card.width - 1);
  /** @param {Point} first @param {Point} last */
  const addTray = (first, last) =>
    trays.push({
      x: first.x - rim,
      y: first.y - rim,
      width: last.x - first.x + card.width + 2 * rim,
      height: last.y - first.y + card.height + 2 * rim,
    });
  if (others.length && others[0].kind !== "stock")
    addTray(at.others[0], at.others[others.length - 1]);

  const isUpright = size.height > size.width * UPRIGHT;
  const raised = options.raised && options.raised.length <= MOST_RAISED ? options.raised : [];
  columns.forEach((pile, index) => {
    const x = Math.round(left + index * pitch);
    const bottom = low.find((corner) => corner.x === x)?.y ?? size.height;
    const y = pile.heading ? top + headingHeight(card) : top;
    const room = Math.max(0, Math.min(floor, bottom - 6) - y - card.height);
    const zone = { x: x - (pitch - card.width) / 2, width: pitch, height: bottom - y };
    const places = add(pile, { x, y }, zone, fan(pile.cards, card, room, raised, isUpright));
    if (pile.heading) addTray({ x, y: top }, places.at(-1) ?? { x, y });
    if (options.spread === pile.id) {
      const first = LANE_NUMBER + 2;
      const area = { x: 0, y: first, width: size.width, height: floor - first - card.height };
      const faceUp = places.filter(({ face }) => face);
      layout.spread = spreadOut(faceUp, card, area, pitch, options.mirrored);
    }
  });

  return options.mirrored ? mirror(layout, size.width) : layout;
}

/** @typedef {{x: number, y: number}} Point */

/**
 * @callback Arrangement
 * @param {{columns: number, foundations: number, others: PileView[]}} counts
 * @param {{width: number, height: number}} size
 * @param {Options} options
 * @returns {{
 *   card: CardSize, pitch: number, left: number, top: number, others: Point[], foundations: Point[],
 *   trays: Rect[]
 * }}
 */

/** @type {Arrangement} */
function pilesOnTop({ columns: count, foundations: homes, others }, size, options) {
  const { card, pitch, gap, left } = fitAcross(count, size.width, size.height * 0.19, options);
  // A phone has height to spare. Its cards grow taller, and the rest is left to long columns.
  const longest = PROPORTION + Math.max(0, 72 - card.width) * 0.008;
  card.height = Math.max(
    card.height,
    Math.round(Math.min(card.width * longest, size.height * 0.14)),
  );
  const spare = Math.max(0, size.height - size.width * TALL);
  const margin = Math.min(gap, 16);
  const y = margin + Math.round(Math.min(spare * 0.1, 12));
  const above = (/** @type {number} */ column) => ({ x: Math.round(left + column * pitch), y });
  const tallest = Math.max(card.height, ...others.map((pile) => heightOf(pile, card)));
  const top = Math.round(y + tallest + Math.max(8, margin * 1.5, Math.min(spare * 0.15, 24)));
  const foundations = Array.from({ length: homes }, (_, index) => above(index));
  const corners = others.map((_, index) => above(count - others.length + index));
  if (others[0]?.kind === "stock") corners.reverse(); // It lies at the edge, nearest the thumb.
  return { card, pitch, left, top, others: corners, foundations, trays: [] };
}

/** @type {Arrangement} */
function pilesAtTheSides({ columns, foundations, others }, size, options) {
  const apart = 0.3; // Of a column, between the columns and the piles beside them.
  const tallest = Math.max(size.height * 0.235, Math.min(size.height * 0.28, 96));
  const fit = (/** @type {number} */ lanes) => {
    const across = columns + lanes + apart + (others.length ? 1 + apart : 0);
    return { lanes, across, ...fitAcross(across, size.width - 8, tallest, options) };
  };
  // A block looks less like one more column, so it is chosen where it costs the cards little. Eight
  // in one lane would overlap just as a column does.
  const [narrow, wide] = [fit(1), fit(2)];
  const chosen = foundations > 4 || wide.card.width >= narrow.card.width * 0.97 ? wide : narrow;
  const { card, pitch, gap, lanes, across } = chosen;
  const [left, rim] = [chosen.left + 4, Math.min(8, Math.max(4, gap / 2))];
  const top = Math.round(Math.max(rim + 1, Math.min(gap, size.height * 0.02)));
  const rows = Math.ceil(foundations / lanes);
  const stepFor = (/** @type {number} */ count) =>
    Math.min(card.height + gap, (size.height - 2 * top - card.height) / Math.max(1, count - 1));
  const step = stepFor(rows);
  const [width, height] = [(lanes - 1) * pitch + card.width, (rows - 1) * step + card.height];
  return {
    card,
    pitch,
    top,
    left: left + (lanes + apart) * pitch,
    others: others.map((_, index) => ({
      x: Math.round(left + (across - 1) * pitch),
      y: Math.floor(top + index * stepFor(others.length)),
    })),
    foundations: Array.from({ length: foundations }, (_, index) => ({
      x: Math.round(left + (index % lanes) * pitch),
      y: Math.floor(top + Math.floor(index / lanes) * step),
    })),
    trays: [{ x: left - rim, y: top - rim, width: width + 2 * rim, height: height + 2 * rim }],
  };
}

/**
 * Move the stock to the bottom. A waste beside it goes along, unless its fan would crush the column
 * above. One beneath it takes its place.
 * @param {PileView[]} piles
 * @param {Point[]} corners
 * @param {CardSize} card
 * @param {number} bottom
 * @returns {Point[]} the corners that are now at the bottom
 */
function lowerStock(piles, corners, card, bottom) {
  if (piles[0]?.kind !== "stock") return [];
  const [stock, waste] = corners;
  const low = corners.filter(({ y }, index) => y === stock.y && (piles[index].shows ?? 1) === 1);
  if (waste) waste.y = stock.y;
  for (const corner of low) corner.y = bottom - card.height;
  return low;
}

export const headingHeight = (/** @type {CardSize} */ card) => Math.round(10 + card.width * 0.14);

/** @param {PileView} pile one that is no column @param {CardSize} card */
function heightOf({ shows = 1 }, card) {
  return card.height + (shows - 1) * card.strip;
}

/** Show the top few cards of a waste. @param {PileView} pile @param {CardSize} card */
function fanTop({ cards, shows = 1 }, card) {
  return cards.map((_, depth) => {
    const above = cards.length - 1 - depth;
    return above ? (above < shows ? card.strip : 0) : card.height;
  });
}

/**
 * The largest cards of which `count` fit side by side.
 * @param {number} count
 * @param {number} across
 * @param {number} tallest
 * @param {Options} options
 */
function fitAcross(count, across, tallest, options) {
  const leastGap = Math.max(3, (across - 300) * 0.012);
  const width = Math.floor(Math.min((across - leastGap) / count - leastGap, tallest / PROPORTION));
  const gap = Math.floor(Math.min((across - count * width) / (count + 1), width * 0.22));
  const pitch = width + gap;
  const left = (across - count * pitch + gap) / 2;
  return { card: cardSize(width, options.largePrint), pitch, gap, left };
}

/**
 * @param {number} width
 * @param {boolean} [largePrint]
 * @returns {CardSize}
 */
export function cardSize(width, largePrint = false) {
  // The smaller the card, the more of it the index takes.
  const usual = Math.min(width * 0.54, 15 + width * 0.17);
  const strip = largePrint ? Math.min(width * 0.62, usual * 1.35) : usual;
  return { width, height: Math.round(width * PROPORTION), strip: Math.round(strip) };
}

/**
 * How much of each card of a column shows. Face-down cards are squeezed first, and then the others
 * all alike, so that their indices are of one size.
 * @param {CardView[]} cards
 * @param {CardSize} card
 * @param {number} room the height to share out, apart from the last card's
 * @param {number[]} raised
 * @param {boolean} spreads whether it may use the height that it does not need
 */
function fan(cards, card, room, raised, spreads) {
  const [DOWN, UP, RAISED] = [0, 1, 2];
  const kinds = cards.slice(0, -1).map((each) => {
    if (!each.face) return DOWN;
    return raised.includes(each.key) ? RAISED : UP;
  });

  const easy = Math.max(
    card.strip,
    Math.min(card.height * 0.44, 30),
    Math.min(card.height * 0.56, 26),
  );
  const tight = Math.max(THINNEST_STRIP, card.strip * 0.6);
  const sliver = Math.max(3.5, card.height * 0.035);
  const large = Math.min(card.height, Math.max(FINGER, easy * 1.3));
  const stages = [
    [card.height * 0.1 + 3, easy, large],
    [sliver, easy, large],
    [sliver, tight, large],
    [2.5, THINNEST_STRIP, large],
    [1, 1, large],
    [0, 0, 0],
  ];
  const total = (/** @type {number[]} */ stage) =>
    kinds.reduce((sum, kind) => sum + stage[kind], 0);
  let fills = room;
  if (spreads) {
    fills = Math.max(room - NOTICE, Math.min(room, total(stages[1])));
    const roomy = Math.max(easy, Math.min(card.height * 0.58, 46));
    const down = Math.max(stages[0][DOWN], Math.min(card.height * 0.38, 28));
    stages.unshift([down, roomy, Math.max(large, roomy)]);
  }
  const fitting = stages.findIndex((stage) => total(stage) <= fills);
  const [tighter, looser] = [stages[fitting], stages[Math.max(0, fitting - 1)]];
  const slack = fitting ? (fills - total(tighter)) / (total(looser) - total(tighter)) : 0;
  const steps = kinds.map((kind) => tighter[kind] + slack * (looser[kind] - tighter[kind]));
  return cards.length ? [...steps, card.height] : [];
}

/**
 * Move a column's cards into as many short lanes as they need, as near to it as they fit.
 * @param {Place[]} places
 * @param {CardSize} card
 * @param {Rect} area its height leaves out the last card's
 * @param {number} pitch
 * @param {boolean} [backwards] the lanes run from the right
 * @returns {Rect[]} the first card of each lane
 */
function spreadOut(places, card, area, pitch, backwards) {
  const mostLanes = Math.floor(area.width / pitch);
  const comfortable = Math.max(card.strip, 30);
  const lanes = Math.min(
    mostLanes,
    Math.ceil(places.length / (1 + Math.max(0, Math.floor(area.height / comfortable)))),
  );
  const rows = Math.ceil(places.length / lanes);
  const step = Math.min(comfortable, area.height / Math.max(1, rows - 1));
  const centred = places[0].x - ((lanes - 1) * pitch) / 2;
  const x = Math.max(pitch - card.width, Math.min(centred, area.width - lanes * pitch));
  places.forEach((place, index) => {
    const endsLane = index % rows === rows - 1 || index === places.length - 1;
    const lane = Math.floor(index / rows);
    place.x = Math.round(x + (backwards ? lanes - 1 - lane : lane) * pitch);
    place.y = area.y + (index % rows) * step;
    place.shows = endsLane ? card.height : step;
    place.order = SPREAD_ORDER + index;
  });
  const firsts = places.filter((_, index) => index % rows === 0);
  return firsts.map(({ x, y }) => ({ x, y, width: card.width, height: card.height }));
}

/** @param {Layout} layout @param {number} width */
function mirror(layout, width) {
  const rects = [...layout.piles.flatMap(({ slot, zone }) => [slot, zone]), ...layout.trays];
  for (const rect of [...rects, ...(layout.spread ?? [])]) {
    if (rect) rect.x = width - rect.x - rect.width;
  }
  for (const place of layout.places) place.x = width - place.x - layout.card.width;
  layout.free = { left: layout.free.right, right: layout.free.left };
  return layout;
}

/** @param {Rect} rect @param {Point} point */
export function holds(rect, { x, y }) {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** The area that two rectangles share. @param {Rect} one @param {Rect} other */
export function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * What lies at a point: a pile, and the face-up card of a column if the point is on one.
 * @param {Layout} layout
 * @param {Point} point
 * @returns {Spot | null}
 */
export function spotAt(layout, point) {
  const { y } = point;
  const pile = layout.piles.find(({ zone }) => holds(zone, point));
  const place = layout.places.find((each) => {
    if (!each.liftable) return false;
    if (layout.spread)
      return (
        each.order >= SPREAD_ORDER &&
        holds({ ...each, width: layout.card.width, height: each.shows }, point)
      );
    return each.pile === pile?.id && y >= each.y && y < each.y + each.shows;
  });
  if (place) return { pile: place.pile, card: place.key };
  return pile && !layout.spread ? { pile: pile.id, card: null } : null;
}

/** @param {Layout} layout @param {string} pile */
export function topOf(layout, pile) {
  return layout.places.findLast((place) => place.pile === pile);
}

/** About where the next card on a pile will lie. @param {Layout} layout @param {string} pile */
export function landingOn(layout, pile) {
  const { slot, kind } = /** @type {Pile} */ (layout.piles.find(({ id }) => id === pile));
  const top = kind === "column" && topOf(layout, pile);
  return { pile, x: slot.x, y: top ? top.y + layout.card.strip : slot.y };
}
