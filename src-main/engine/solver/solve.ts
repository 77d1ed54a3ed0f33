import type { Board } from '#shared/game/board';
import type { Ruleset } from '#shared/game/ruleset';
import type { Play } from '#shared/game/scoring';
import type { Tiles } from '#shared/game/tiles';
import type { Graph } from '../lexicon/graph';
import { searchPlays } from './search';

export interface Puzzle {
  rules: Ruleset;
  board: Board;
  rack: Tiles;
}

export interface Solved {
  /** 0 with no play. */
  top: number;
  tops: Play[];
  count: number;
  sum: number;
}

export function solve({ rules, board, rack }: Puzzle, graph: Graph): Solved {
  const solved: Solved = { top: 0, tops: [], count: 0, sum: 0 };
  searchPlays(rules, board, rack, graph, (score, play) => {
    solved.count++;
    solved.sum += score;
    if (score < solved.top) return;
    if (score > solved.top) solved.tops = [];
    solved.top = score;
    solved.tops.push(play());
  });
  return solved;
}

/** Every play, the best first. */
export function allPlays({ rules, board, rack }: Puzzle, graph: Graph): Play[] {
  const plays: Play[] = [];
  searchPlays(rules, board, rack, graph, (_, play) => void plays.push(play()));
  return plays.sort((a, b) => b.score - a.score);
}

export function hasPlay({ rules, board, rack }: Puzzle, graph: Graph): boolean {
  let found = false;
  searchPlays(rules, board, rack, graph, () => (found = true));
  return found;
}
