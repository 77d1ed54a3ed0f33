import type { Ruleset } from './ruleset';
import { STANDARD, tileSet } from './rulesets/standard';

const TILES = `A 9×1, B 2×3, C 2×3, D 3×2, E 15×1, F 2×4, G 2×2, H 2×4, I 8×1, J 1×8, K 1×10, L 5×1, M 3×2,
  N 6×1, O 6×1, P 2×3, Q 1×8, R 6×1, S 6×1, T 6×1, U 6×1, V 2×4, W 1×10, X 1×10, Y 1×10, Z 1×10`;

const COUNTRIES =
  `Algérie Belgique Canada Danemark Égypte France Grèce Hongrie Italie Jordanie Kenya Luxembourg
  Maroc Norvège Océanie Portugal Québec Roumanie Suisse Tunisie Uruguay Venezuela Wallonie Xénophon Yougoslavie
  Zambie`.split(/\s+/);

export const FRENCH: Ruleset = {
  ...STANDARD,
  id: 'fr',
  letters: tileSet(TILES, 'AEIOU', 'Y').map((spec, at) => ({ ...spec, spoken: COUNTRIES[at]! })),
  practiceList: 'fr',
};
