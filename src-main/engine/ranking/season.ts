/** A club's standings over its events. */
import { compareNames, PeopleIndex } from '#shared/event/names';
import type { Person } from '#shared/event/records';
import type { Ranking, Season, SeasonEvent, SeasonRules, SeasonStanding } from '#shared/event/results';
import { sharedRanks } from './rank';

export interface RankedEvent extends SeasonEvent {
  ranking: Ranking;
}

interface Member extends Person {
  results: SeasonStanding['results'];
}

function membersOf(events: readonly RankedEvent[], rules: SeasonRules): Member[] {
  const members: Member[] = [];
  const index = new PeopleIndex<Member>();
  for (const [at, { ranking }] of events.entries()) {
    for (const { player, rank, percent } of ranking.standings) {
      if (rank === null) continue;
      const value = rules.method === 'percent' ? percent : (rules.points[rank - 1] ?? rules.points.at(-1)!);
      // Each of a pair earns the pair's result.
      const partner = player.partner ? [{ ...player, name: player.partner, licence: '' }] : [];
      for (const person of [player, ...partner]) {
        let member = index.find(person);
        if (!member || member.results[at]) {
          member = { ...person, results: events.map(() => null) };
          members.push(member);
          index.add(member);
        }
        member.results[at] = { value, percent, counted: false };
      }
    }
  }
  return members;
}

function standingOf({ name, club, results }: Member, rules: SeasonRules): SeasonStanding {
  const played = results.filter((result) => result !== null).sort((a, b) => b.value - a.value);
  const counted = played.slice(0, rules.best ?? undefined);
  for (const result of counted) result.counted = true;
  const hundredths = counted.reduce((sum, { value }) => sum + Math.round(value * 100), 0);
  const score = Math.round(rules.method === 'percent' ? hundredths / counted.length : hundredths) / 100;
  return { rank: null, name, club, results, played: played.length, score };
}

export function rankSeason(year: number, all: readonly RankedEvent[], rules: SeasonRules): Season {
  const events = all.toSorted((a, b) => a.date.localeCompare(b.date) || compareNames(a.name, b.name));
  const compare = (a: SeasonStanding, b: SeasonStanding): number => b.score - a.score;
  const standings = membersOf(events, rules)
    .map((member) => standingOf(member, rules))
    .sort((a, b) => compare(a, b) || compareNames(a.name, b.name));
  const ranked = standings.filter(({ played }) => played >= rules.minimum);
  const ranks = sharedRanks(ranked, compare);
  return {
    year,
    rules,
    events: events.map(({ name, date }) => ({ name, date })),
    standings: [
      ...ranked.map((standing, at) => ({ ...standing, rank: ranks[at]! })),
      ...standings.filter(({ played }) => played < rules.minimum),
    ],
  };
}
