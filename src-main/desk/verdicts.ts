/** Keeps the stored verdicts and scores in step with the facts that they follow from. */
import type { Move, Slip } from '#shared/event/records';
import type { SlipFacts, Verdict } from '#shared/event/slip';
import type { Round } from '../engine/duplicate/replay';
import { judgeSlip } from '../engine/ruling/judge';
import type { Sitting } from './sitting';

/** Judges the slips of one game. Most slips of a move are alike, and each kind is judged once. */
export class Corrector {
  private readonly known = new Map<string, Verdict>();
  private readonly rounds: Round<Move>[];

  constructor(
    private readonly sitting: Sitting,
    gameId: number,
  ) {
    this.rounds = sitting.state(gameId).rounds.filter(({ move }) => !move.cancelled);
  }

  private slipsOf(playerId: number, rounds: readonly Round<Move>[]): [Round<Move>, Slip][] {
    return rounds.flatMap((round): [Round<Move>, Slip][] => {
      const slip = this.sitting.file.slips.get(playerId, round.move.id);
      return slip ? [[round, slip]] : [];
    });
  }

  private judge(round: Round<Move>, facts: SlipFacts, zeroedBefore: string[]): Verdict {
    const key = JSON.stringify([
      round.move.id,
      facts.entry,
      facts.marks,
      facts.misleading,
      facts.told,
      facts.overruling,
      zeroedBefore,
    ]);
    if (!this.known.has(key)) this.known.set(key, judgeSlip(this.sitting.bench(round), facts, zeroedBefore));
    return this.known.get(key)!;
  }

  verdictOn(round: Round<Move>, playerId: number | null, facts: SlipFacts): Verdict {
    const alone = this.judge(round, facts, []);
    if (playerId === null || alone.invalidWords.length === 0) return alone;
    const earlier = this.slipsOf(
      playerId,
      this.rounds.filter(({ move }) => move.id < round.move.id),
    );
    return this.judge(
      round,
      facts,
      earlier.flatMap(([, { verdict }]) => verdict.invalidWords),
    );
  }

  private put(round: Round<Move>, playerId: number, facts: SlipFacts): Slip {
    const verdict = this.verdictOn(round, playerId, facts);
    return this.sitting.file.slips.put({ ...facts, moveId: round.move.id, playerId, verdict });
  }

  /** Saves a slip, or with null removes it. The player's later zeros may turn on it (§5.9). */
  save(round: Round<Move>, playerId: number, facts: SlipFacts | null): void {
    const { slips } = this.sitting.file;
    const old = slips.get(playerId, round.move.id);
    if (facts) this.put(round, playerId, facts);
    else if (old) slips.remove(old);
    for (const [later, slip] of this.slipsOf(
      playerId,
      this.rounds.filter(({ move }) => move.id > round.move.id),
    )) {
      if (slip.verdict.invalidWords.length > 0) this.put(later, playerId, slip);
    }
  }

  rejudgeAll(): void {
    const { moves, slips } = this.sitting.file;
    for (const round of this.rounds) {
      if (round.play) moves.put({ ...round.move, score: round.play.score });
      for (const slip of slips.list(round.move.id)) this.put(round, slip.playerId, slip);
    }
  }
}

/** After a change to a game's racks or words; with no game, to the list or the rules. */
export function rejudge(sitting: Sitting, gameId?: number): void {
  for (const { id } of sitting.file.games.list()) {
    if (gameId === undefined || id === gameId) new Corrector(sitting, id).rejudgeAll();
  }
}
