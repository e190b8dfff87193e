import { packagePath } from '../../core/paths.ts';
import { readCatalog } from './read.ts';

export default readCatalog([packagePath('capabilities')]);
