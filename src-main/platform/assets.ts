import { fileURLToPath } from 'node:url';

/**
 * A file that the build put in `dist`. This source file and the bundles in `dist/main` both lie two
 * folders below the project's root, so one path serves both.
 */
export function builtPath(name: string): string {
  return fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));
}
