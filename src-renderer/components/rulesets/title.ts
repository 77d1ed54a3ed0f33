import { isBuiltIn } from '#shared/game/rulesets/built-in';
import { t } from '../../lib/language';

export function rulesetTitle(id: string): string {
  return isBuiltIn(id) ? t(`ruleset.${id}`) : id;
}
