import { type Kit, LIT, type Paint, QUARTER, SIDES, shade } from "./kit";
import { WARM } from "./props";

const OAK = "#b9814d";
const WALNUT = "#7a4e30";
const STEEL = "#8792ad";
const BRIGHTS = ["#e8564a", "#f4b731", "#3f9bd8", "#4fae6a", "#8f6ad8", "#f6e7c8", "#ef8fb0"];

/** A desk and a laptop, for someone who sits at the origin and faces z. */
export function desk(k: Kit, accent: Paint): void {
  k.pad(accent, [0.85, 0.2, 0.8], [0, 0.42, -0.05]);
  k.pad(accent, [0.85, 0.8, 0.16], [0, 0.55, -0.62]);
  k.tube(WALNUT, 0.3, 0.45, [0, 0, -0.05], { top: 0.08 });
  k.box("#e9c590", [2, 0.12, 0.85], [0, 0.88, 1.05]);
  for (const side of SIDES) k.box(OAK, [0.12, 0.88, 0.7], [side * 0.86, 0, 1.05]);
  k.box("#dfe4f0", [0.8, 0.04, 0.5], [0, 1, 0.92]);
  k.at([0, 1.02, 1.17], { tilt: 0.3 }, () => {
    k.box("#dfe4f0", [0.8, 0.5, 0.04]);
    k.box("#8fe3ff", [0.7, 0.4, 0.02], [0, 0.05, -0.025], LIT);
    k.ball(accent, [0.09, 0.09, 0.03], [0, 0.26, 0.025], LIT);
  });
  k.tube(k.pick(BRIGHTS), 0.1, 0.2, [0.68, 1, 0.95]);
  for (const i of [0, 1]) k.box(k.pick(BRIGHTS), [0.32, 0.08, 0.44], [-0.7, 1 + i * 0.08, 1.05], { turn: k.random(-0.3, 0.3) });
  k.block(1.8, 0.35, 0, 1.27);
}

function plant(k: Kit, x: number, z: number): void {
  k.tube("#d9774a", 0.25, 0.5, [x, 0, z], { top: 0.34 });
  k.at([x, 0.45, z], {}, () => k.around(5, 0.1, 0, () => k.cone("#4fae5a", 0.2, k.random(0.8, 1.3), [0, 0, 0], { tilt: 0.35, sides: 4 })));
}

function shelves(k: Kit, fill: (x: number, y: number) => number): void {
  k.box(WALNUT, [2.7, 2.9, 0.15], [0, 0, -0.25]);
  for (const side of SIDES) k.box(OAK, [0.1, 2.9, 0.62], [side * 1.35, 0, 0]);
  for (const y of [0.1, 0.8, 1.5, 2.2, 2.88]) {
    k.box(OAK, [2.7, 0.08, 0.62], [0, y, 0]);
    for (let x = -1.15; y < 2.5 && x < 1.2;) x += fill(x, y + 0.08);
  }
}

function bench(k: Kit, top: Paint, base: Paint): void {
  k.box(base, [5.2, 0.95, 0.7]);
  k.box(top, [5.4, 0.14, 0.85], [0, 0.95, 0]);
  for (const x of [-1.9, -0.65, 0.65, 1.9]) k.box(shade(base, 1.3), [1.05, 0.6, 0.05], [x, 0.2, 0.35]);
}

function gear(k: Kit, paint: Paint, radius: number): void {
  k.ring(paint, radius * 0.62, radius * 0.24, [0, 0, 0], { sides: 12 });
  for (let i = 0; i < 8; i++)
    k.at([0, 0, 0], { roll: (i * Math.PI) / 4 }, () => k.box(paint, [radius * 0.34, radius * 0.4, radius * 0.3], [0, radius * 0.7, 0]));
}

function flask(k: Kit, paint: Paint, x: number, y: number, scale = 1): void {
  k.at([x, y, 0], { scale }, () => {
    k.tube(paint, 0.27, 0.4, [0, 0, 0], { top: 0.1, glow: 0.8 });
    k.tube("#e4f6ff", 0.09, 0.24, [0, 0.38, 0]);
  });
}

export interface Room {
  accent: string;
  /** Furnishes the back wall, which runs along x through the origin. */
  furnish(k: Kit): void;
  /** The sign over the door, about a unit across and centred on the origin. */
  emblem(k: Kit): void;
}

const home: Room = {
  accent: "#ef7fa8",
  furnish(k) {
    k.box("#b6a9a0", [2.2, 1.8, 0.7]);
    k.box("#b6a9a0", [1.3, 1.3, 0.55], [0, 1.8, -0.07]);
    k.box("#2b2233", [1.3, 1.1, 0.05], [0, 0.1, 0.34]);
    for (const x of [-0.3, 0, 0.3]) k.cone(x ? "#ff7a2e" : "#ffd23f", 0.24, 0.8 - Math.abs(x), [x, 0.1, 0.38], { ...LIT, sides: 5 });
    for (const side of SIDES) {
      k.pad("#4f8fc9", [2.3, 0.6, 0.85], [side * 2.6, 0, 0]);
      k.pad("#4380b8", [2.3, 1.25, 0.3], [side * 2.6, 0, -0.25]);
      k.pad(WARM, [0.5, 0.5, 0.2], [side * 3.1, 0.6, 0], { tilt: -0.3 });
    }
  },
  emblem(k) {
    for (const side of SIDES) k.ball("#ff5f87", [0.31, 0.31, 0.14], [side * 0.22, 0.15, 0], { glow: 0.5 });
    k.gable("#ff5f87", [0.98, 0.55, 0.16], [0, 0.05, 0], { roll: Math.PI, glow: 0.5 });
  },
};

const rooms: Record<string, Room> = {
  library: {
    accent: "#d9534a",
    furnish(k) {
      for (const x of [-2.8, 0, 2.8]) {
        k.at([x, 0, 0], {}, () =>
          shelves(k, (at, y) => {
            k.box(k.pick(BRIGHTS), [0.17, k.random(0.38, 0.58), 0.4], [at, y, 0.05], { roll: k.random() < 0.12 ? 0.2 : 0 });
            return k.random() < 0.12 ? 0.42 : 0.2;
          }),
        );
      }
      for (const side of SIDES) k.box("#e9c590", [0.07, 3, 0.07], [1.2 + side * 0.25, 0, 0.75], { tilt: -0.14 });
      for (let i = 1; i < 7; i++) k.box("#e9c590", [0.5, 0.06, 0.06], [1.2, i * 0.42, 0.75 - i * 0.059]);
    },
    emblem(k) {
      for (const side of SIDES) {
        k.box("#d9534a", [0.56, 0.76, 0.08], [side * 0.27, -0.38, 0.04], { turn: -side * 0.3 });
        k.box("#fffaf0", [0.46, 0.64, 0.1], [side * 0.23, -0.32, 0.1], { turn: -side * 0.3, glow: 0.5 });
      }
    },
  },
  workshop: {
    accent: "#f29a2e",
    furnish(k) {
      bench(k, "#e9c590", "#c2483c");
      k.box("#d9b380", [5.2, 1.6, 0.08], [0, 1.3, -0.3]);
      for (const x of [-2.1, -1.5, -0.9, -0.3]) {
        k.box(k.pick(BRIGHTS), [0.1, 0.8, 0.08], [x, 1.6, -0.2]);
        k.box(STEEL, [k.random(0.2, 0.45), 0.2, 0.14], [x, 2.35, -0.2]);
      }
      k.at([0.9, 2.15, -0.18], {}, () => gear(k, "#f4b731", 0.55));
      k.at([1.85, 1.9, -0.18], {}, () => gear(k, STEEL, 0.4));
      k.pad("#3f9bd8", [0.9, 0.4, 0.45], [-1.4, 1.09, 0.1]);
      for (const [x, y] of [
        [-3.5, 0],
        [-3.45, 0.85],
        [3.5, 0],
      ] as const)
        k.box(shade(OAK, 1 + y / 3), [0.85, 0.85, 0.85], [x, y, 0], { turn: y / 2 });
    },
    emblem: (k) => gear(k, "#f29a2e", 0.5),
  },
  lab: {
    accent: "#2fbf9a",
    furnish(k) {
      bench(k, "#f4f8ff", "#5b7f9e");
      ["#5fffa8", "#ff6fc0", "#5fd0ff", "#ffe05f", "#b68cff"].forEach((paint, i) => {
        flask(k, paint, i - 2, 1.09, k.random(0.9, 1.4));
      });
      k.box("#24483f", [4, 1.1, 0.08], [0, 1.95, -0.3]);
      for (const i of [0, 1, 2]) k.box("#9cf5c8", [k.random(1.6, 3.2), 0.08, 0.04], [0, 2.2 + i * 0.26, -0.24], LIT);
      for (const side of SIDES) {
        k.tube(STEEL, 0.5, 0.4, [side * 3.4, 0, 0]);
        k.tube(side < 0 ? "#6ff0c0" : "#7fd0ff", 0.42, 1.7, [side * 3.4, 0.4, 0], { glow: 0.8 });
        k.dome(STEEL, 0.5, [side * 3.4, 2.1, 0]);
      }
    },
    emblem: (k) => flask(k, "#2fdfaa", 0, -0.45, 1.55),
  },
  tower: {
    accent: "#4a8fe8",
    furnish(k) {
      bench(k, STEEL, "#39415f");
      for (const x of [-1.75, 0, 1.75]) {
        k.box("#1d2340", [1.6, 1.3, 0.12], [x, 1.35, -0.15]);
        for (let i = 0; i < 6; i++)
          k.box(x ? "#5fd0ff" : "#ffd23f", [0.15, k.random(0.2, 1), 0.04], [x - 0.55 + i * 0.22, 1.48, -0.08], LIT);
      }
      for (const side of SIDES) {
        k.box("#39415f", [0.95, 2.6, 0.7], [side * 3.4, 0, 0]);
        for (let i = 0; i < 14; i++)
          k.box(k.pick(BRIGHTS), [0.24, 0.07, 0.04], [side * 3.4 + (i % 2) * 0.4 - 0.2, 0.4 + (i >> 1) * 0.3, 0.36], LIT);
      }
    },
    emblem(k) {
      k.ball("#4a8fe8", [0.36, 0.36, 0.2], [0, 0, 0], { glow: 0.4 });
      k.at([0, 0, 0], { roll: 0.4 }, () => k.ring("#f4b731", 0.52, 0.05, [0, 0, 0], { tilt: QUARTER - 0.3 }));
    },
  },
};

/** The room of a building. Each scene's own building is a place to rest. */
export const roomOf = (building: string): Room => rooms[building] ?? home;

export function furnish(k: Kit, room: Room, back: number): void {
  k.box(shade(room.accent, 0.7), [2.4, 0.03, 5.6], [0, 0, 0.6]);
  k.box("#f9ecd2", [1.9, 0.04, 5.1], [0, 0, 0.6]);
  for (const z of [-1, 0.6, 2.2]) k.box(room.accent, [0.9, 0.05, 0.9], [0, 0, z], { turn: Math.PI / 4 });
  k.at([0, 0, back], {}, () => {
    room.furnish(k);
    k.block(9, 0.6);
    for (const side of SIDES) plant(k, side * 4.45, 0.2);
  });
}
