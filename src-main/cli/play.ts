import type { Command } from 'commander';

export function definePlay(command: Command): Command {
  return command;
}
