/** The room: what its devices may ask, at `POST /room/api/NAME`, and what the referee does to run it. */
import { z } from 'zod';
import { type Ending, nameSchema, tableSchema } from '../event/records';
import type { Cell } from '../event/results';
import type { Board } from '../game/board';
import type { Rack } from '../game/notation';
import type { Ruleset } from '../game/ruleset';
import type { Play } from '../game/scoring';
import type { Tiles } from '../game/tiles';
import type { Language } from '../messages/entry';
import type { Notice } from '../notice';
import { ACTIONS, confirm, file, id, line } from './actions';
import type { ClockView, Marking, MoveView, Offer } from './views';

export const ROLES = ['projector', 'corrector', 'player'] as const;
export type Role = (typeof ROLES)[number];

export const SHOWS = ['game', 'tiles', 'standings', 'seating', 'podium', 'message'] as const;
export type Show = (typeof SHOWS)[number];

/** A station that is offline cannot know a new move's id, and names it by its number. */
export const stationLineSchema = ACTIONS.enterSlips.omit({ moveId: true }).extend({
  /** Made up by the station. A line that comes twice is taken once. */
  id: z.string().min(8).max(64),
  gameId: id,
  move: id,
  moveId: id.nullable(),
});
export type StationLine = z.input<typeof stationLineSchema>;

export const ROOM_CALLS = {
  join: z.object({ code: line }),
  projector: z.object({}),
  station: z.object({}),
  marking: z.object({ moveId: id }),
  offers: z.object({ moveId: id, text: line }),
  sendSlips: z.object({ lines: z.array(stationLineSchema).max(200) }),
  player: z.object({}),
  /** An empty word takes the slip back. */
  handIn: z.object({ moveId: id, word: z.string().max(80), reference: z.string().max(8) }),
};
export type RoomCallName = keyof typeof ROOM_CALLS;

/** The one role that may make each call. Anyone may try to join. */
export const ROLE_FOR: Record<Exclude<RoomCallName, 'join'>, Role> = {
  projector: 'projector',
  station: 'corrector',
  marking: 'corrector',
  offers: 'corrector',
  sendSlips: 'corrector',
  player: 'player',
  handIn: 'player',
};

/** All that anyone in the room can see or hear: no top before it is retained, and no rack before it is drawn. */
export interface PublicGame {
  event: string;
  game: number;
  rules: Ruleset;
  board: Board;
  number: number;
  open: { id: number; rack: Rack; clock: ClockView } | null;
  rejected: string[];
  leave: Tiles;
  last: (Play & { move: number }) | null;
  top: number;
  ending: Ending | null;
}

export interface ProjectorView extends PublicGame {
  /** The referee's; null follows the system. */
  language: Language | null;
  show: Show;
  message: string;
  /** The tiles that are not on the board. */
  pool: Tiles;
  /** The standings, the podium or the seating, whichever is on show. */
  lines: { lead: string; name: string; detail: string }[];
}

export interface StationView {
  event: string;
  name: string;
  from: number;
  to: number;
  rules: Ruleset;
  gameId: number;
  /** The retained moves of the game under way, after any of earlier games that are still to mark. */
  moves: (MoveView & { gameId: number; game: number })[];
}

export interface PlayerView extends PublicGame {
  name: string;
  table: number | null;
  /** Whether a slip can be handed in now. */
  accepting: boolean;
  handedIn: { word: string; reference: string } | null;
  /** The player's own, for the last retained move. */
  result: Cell | null;
}

export interface LineOutcome {
  id: string;
  taken: boolean;
  confirmable: boolean;
  notices: Notice[];
}

export interface RoomReplies {
  join: { token: string; role: Role };
  projector: ProjectorView;
  station: StationView;
  marking: Marking;
  offers: Offer[];
  sendSlips: LineOutcome[];
  player: PlayerView;
  handIn: PlayerView;
}

export const ROOM_QUERIES = { room: z.object({}) };

export interface RoomQueryReplies {
  room: RoomView;
}

export const ROOM_COMMANDS = {
  /** A copy of this event's file, in which a corrector has marked slips. */
  mergeCopy: z.object({ file }),
  setRoom: z.object({
    open: z.boolean().optional(),
    phones: z.boolean().optional(),
    show: z.enum(SHOWS).optional(),
    message: line.optional(),
  }),
  addStation: z.object({ name: nameSchema, from: tableSchema, to: tableSchema, confirm }),
  /** A station is removed; the projector or a player gets a new code. */
  revoke: z.object({ code: line }),
};

export interface Access {
  code: string;
  connected: boolean;
}

export interface RoomView {
  open: boolean;
  phones: boolean;
  show: Show;
  message: string;
  /** Where the room's devices reach this computer; none while the room is closed or there is no network. */
  addresses: string[];
  projector: Access;
  /** `behind` counts the slips of retained moves that the station has yet to mark. */
  stations: (Access & { name: string; from: number; to: number; double: boolean; behind: number })[];
  players: (Access & { name: string; table: number; handedIn: boolean })[];
}
