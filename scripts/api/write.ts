import { writeFileSync } from 'node:fs';
import { apiReference, REFERENCE } from './reference';

writeFileSync(REFERENCE, await apiReference());
